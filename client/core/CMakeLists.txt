golemist_library(
  USES client/link client/platform common/base common/json common/rules/battle
  LIBRARIES utf8proc)
golemist_embed(client_core embedded_effects common/data/effects *.json)
