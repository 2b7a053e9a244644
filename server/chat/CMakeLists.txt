golemist_library(
  USES common/base common/json common/rules/arena server/accounts server/clock server/session server/store)
