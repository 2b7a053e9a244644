golemist_library(USES client/link common/base common/json LIBRARIES uv utf8proc)
