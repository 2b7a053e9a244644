golemist_library(USES common/base common/json common/net LIBRARIES uv sodium)
