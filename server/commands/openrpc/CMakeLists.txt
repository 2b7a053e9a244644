golemist_library(USES common/cli common/schema)
