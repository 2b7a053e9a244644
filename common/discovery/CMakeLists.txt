golemist_library(USES common/base common/endpoint common/net LIBRARIES avahi uv threads)
