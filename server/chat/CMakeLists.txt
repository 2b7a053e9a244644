golemist_library(
  USES common/base common/json server/accounts server/clock server/session server/store)
