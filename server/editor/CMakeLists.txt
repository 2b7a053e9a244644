golemist_library(
  USES common/base common/cli common/codec/golemist common/content common/lineup
       common/rules/battle common/rules/workshop server/http server/simulator/battle
  LIBRARIES sodium uv)
golemist_embed_editor(server_editor embedded_editor_page)
