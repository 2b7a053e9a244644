golemist_library(USES common/base server/arena/ranked server/arena/rooms server/chat server/session)
