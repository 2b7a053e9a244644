golemist_library(USES client/menus client/menus/arena client/menus/scene client/link common/base
                      common/json common/replay common/rules/battle)
