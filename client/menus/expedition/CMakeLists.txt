golemist_library(USES client/menus client/menus/arena client/menus/battle client/menus/chat client/menus/workshop)
