golemist_library(
  USES common/base common/json common/net server/clock server/log server/store server/web
  LIBRARIES uv)
