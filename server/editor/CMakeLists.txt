golemist_library(
  USES common/base common/cli common/content common/lineup common/rules/battle
       common/rules/workshop server/http server/simulator/battle
  LIBRARIES sodium uv)
golemist_embed(server_editor embedded_editor_pages server/editor/web *)
