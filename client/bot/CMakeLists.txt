golemist_library(
  USES client/link client/link/battle common/ai common/base common/content common/codec/golemist
       common/json common/planner common/codec/battle common/schema
  LIBRARIES sodium uv
  EXCEPT main.c)
golemist_program(golemist-bot SOURCES main.c USES client/bot common/cli common/net)
