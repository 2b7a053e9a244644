golemist_library(
  USES common/ai common/base common/cli common/content common/lineup common/planner
       common/rules/battle common/rules/workshop)
