golemist_library(
  USES client/link client/link/battle client/platform/native common/ai common/codec/golemist
       common/planner
  LIBRARIES sodium
  EXCEPT main.c)
golemist_program(golemist-bot SOURCES main.c USES client/bot common/cli)
