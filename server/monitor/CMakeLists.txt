golemist_library(
  USES common/base common/net server/accounts server/api server/arena/battles server/http
       server/session server/store
  LIBRARIES uv)
