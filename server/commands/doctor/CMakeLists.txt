golemist_library(
  USES common/base common/cli common/json common/net server/commands/admin server/router
       server/settings
  LIBRARIES uv)
