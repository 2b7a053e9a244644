golemist_library(USES common/base)
