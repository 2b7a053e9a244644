golemist_library(USES client/menus client/menus/chat client/menus/entrance common/rules/workshop)
