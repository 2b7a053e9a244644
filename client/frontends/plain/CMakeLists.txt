golemist_library(USES client/core common/base LIBRARIES uv)
