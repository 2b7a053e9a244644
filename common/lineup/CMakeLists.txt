golemist_library(
  USES common/base common/content common/planner common/rules/battle common/rules/expedition
       common/rules/workshop)
