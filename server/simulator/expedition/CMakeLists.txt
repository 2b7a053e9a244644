golemist_library(USES common/cli common/expedition server/simulator/battle)
