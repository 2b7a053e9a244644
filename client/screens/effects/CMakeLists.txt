golemist_library(USES client/audio client/link client/core common/base common/json)
golemist_embed(client_screens_effects embedded_effects common/data/effects *.json)
