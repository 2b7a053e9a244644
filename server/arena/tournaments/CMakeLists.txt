golemist_library(USES common/rules/arena server/arena/rooms LIBRARIES sodium)
