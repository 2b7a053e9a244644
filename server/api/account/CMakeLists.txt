golemist_library(USES server/api)
