golemist_library(USES client/link client/local common/cli common/codec/golemist common/net)
