golemist_library(USES common/base common/cli common/net)
