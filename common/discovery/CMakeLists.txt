golemist_library(USES common/base common/net LIBRARIES avahi uv threads)
