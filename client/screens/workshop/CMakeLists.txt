golemist_library(USES client/core client/screens/entrance client/transfer common/rules/workshop)
