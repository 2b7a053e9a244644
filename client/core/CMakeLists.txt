golemist_library(
  USES client/link client/platform common/art common/base common/json common/rules/battle
  LIBRARIES utf8proc m)
