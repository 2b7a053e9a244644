golemist_library(USES client/audio client/link client/menus client/menus/effects common/base common/json
                      common/rules/battle)
