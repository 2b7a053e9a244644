golemist_library(USES client/core client/screens/scene client/screens/workshop)
