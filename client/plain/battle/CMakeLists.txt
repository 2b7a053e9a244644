golemist_library(USES client/plain client/menus client/menus/battle client/menus/chat
                      client/menus/replay client/menus/scene common/base common/rules/battle)
