golemist_library(
  USES client/core client/platform/native common/art common/base
  LIBRARIES uv curses m sodium)
