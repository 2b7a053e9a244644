golemist_library(USES client/link client/platform/native common/base common/cli common/json)
