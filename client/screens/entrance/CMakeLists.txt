golemist_library(USES client/core client/local common/discovery common/net)
