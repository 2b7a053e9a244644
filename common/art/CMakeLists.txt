golemist_library(USES common/base common/json LIBRARIES m)
