golemist_library(USES server/arena/battles server/chat LIBRARIES sodium)
