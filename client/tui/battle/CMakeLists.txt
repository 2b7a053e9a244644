golemist_library(USES client/tui client/link client/menus client/menus/battle client/menus/chat
                      client/menus/replay client/menus/scene common/base common/rules/battle)
