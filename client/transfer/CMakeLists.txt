golemist_library(USES client/link client/local common/cli common/golemist common/net)
