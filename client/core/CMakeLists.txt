golemist_library(USES client/audio client/link common/base common/json LIBRARIES uv utf8proc)
