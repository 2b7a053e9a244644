golemist_library(USES client/core client/link common/base)
