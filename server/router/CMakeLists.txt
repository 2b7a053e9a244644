golemist_library(USES common/base common/net server/clock LIBRARIES miniupnpc natpmp uv)
