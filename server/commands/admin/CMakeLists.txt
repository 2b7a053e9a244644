golemist_library(USES common/base common/cli common/json common/net server/settings server/web LIBRARIES uv)
