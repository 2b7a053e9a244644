golemist_library(USES client/core client/platform client/screens/viewpoint common/replay)
