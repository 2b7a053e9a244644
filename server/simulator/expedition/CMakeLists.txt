golemist_library(
  USES common/cli common/expedition common/lineup common/rules/workshop server/simulator/battle)
