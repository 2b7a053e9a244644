golemist_library(USES client/menus client/menus/chat client/menus/entrance client/menus/scene client/link client/link/battle common/base
                      common/json common/protocol common/rules/battle)
