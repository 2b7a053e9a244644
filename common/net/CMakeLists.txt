golemist_library(USES common/base common/endpoint LIBRARIES uv openssl wslay)
