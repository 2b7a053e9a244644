golemist_library(
  USES common/cli common/expedition common/fielding common/rules/workshop server/simulator/battle)
