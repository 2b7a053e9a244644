golemist_library(USES client/audio client/link client/menus common/base common/json)
golemist_embed(client_menus_effects embedded_effects common/data/effects *.json)
