golemist_library(USES client/menus client/menus/entrance client/transfer common/rules/workshop)
