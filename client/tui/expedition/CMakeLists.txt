golemist_library(USES client/tui client/menus/expedition)
