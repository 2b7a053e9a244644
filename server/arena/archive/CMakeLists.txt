golemist_library(USES common/base server/arena/battles server/store)
