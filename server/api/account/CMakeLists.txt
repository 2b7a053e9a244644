golemist_library(
  USES common/base common/content common/json server/accounts server/api server/log server/session
       server/store)
