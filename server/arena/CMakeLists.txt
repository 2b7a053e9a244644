golemist_library(USES common/base server/arena/archive server/arena/lobby server/store)
