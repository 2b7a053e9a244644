golemist_library(USES common/base LIBRARIES m)
