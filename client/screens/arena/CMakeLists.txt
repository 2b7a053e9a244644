golemist_library(USES client/core client/screens/chat client/screens/entrance common/rules/workshop)
