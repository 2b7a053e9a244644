golemist_library(
  USES client/platform common/base common/codec common/codec/arena common/codec/expedition
       common/codec/golemist common/content common/endpoint common/json
  LIBRARIES uv sodium)
