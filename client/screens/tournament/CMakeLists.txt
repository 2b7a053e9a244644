golemist_library(USES client/core client/screens/arena)
