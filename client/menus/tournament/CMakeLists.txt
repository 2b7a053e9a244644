golemist_library(USES client/menus client/menus/arena)
