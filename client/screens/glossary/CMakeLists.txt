golemist_library(USES client/core common/rules/battle)
