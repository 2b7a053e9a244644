golemist_library(
  USES common/base common/json common/schema server/accounts server/session server/store
  LIBRARIES uv)
