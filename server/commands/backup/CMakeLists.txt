golemist_library(USES common/base common/cli server/settings server/store)
