golemist_library(
  USES common/ai common/base common/content common/dice common/lineup common/rules/battle
       common/rules/expedition common/rules/workshop)
