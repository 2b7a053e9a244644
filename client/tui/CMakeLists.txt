golemist_library(USES client/menus common/base LIBRARIES uv curses m)
