golemist_library(USES common/base server/arena/rooms server/session LIBRARIES m)
