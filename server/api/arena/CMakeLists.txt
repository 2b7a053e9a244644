golemist_library(USES common/replay server/api server/arena LIBRARIES m)
