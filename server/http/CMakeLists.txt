golemist_library(USES common/base common/net LIBRARIES microhttpd uv)
