golemist_library(LIBRARIES m)
