golemist_library(USES common/base common/cli common/content common/fielding common/json common/net
                      common/schema server/http server/tools
                 LIBRARIES sodium uv)
golemist_embed(server_tools_edit embedded_editor_pages server/tools/edit/web *)
