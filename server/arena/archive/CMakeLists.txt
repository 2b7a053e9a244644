golemist_library(USES common/base server/accounts server/arena/battles server/store)
