golemist_library(USES common/base LIBRARIES cjson m)
