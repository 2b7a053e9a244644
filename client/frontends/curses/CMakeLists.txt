golemist_library(USES client/core client/platform/native common/base LIBRARIES uv curses m)
