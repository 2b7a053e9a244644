golemist_library(USES client/audio client/link client/menus client/menus/battle client/menus/effects
                      client/menus/replay client/menus/scene common/json common/rules/battle)
