golemist_library(
  USES common/ai common/base common/cli common/codec/golemist common/lineup common/planner
       common/rules/battle common/rules/workshop
  LIBRARIES m)
