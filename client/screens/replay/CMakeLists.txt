golemist_library(USES client/core client/platform client/screens/entrance client/screens/viewpoint common/replay)
