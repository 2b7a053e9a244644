golemist_library(USES server/api server/arena LIBRARIES m)
