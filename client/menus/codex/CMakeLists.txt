golemist_library(USES client/menus client/menus/scene client/menus/workshop)
