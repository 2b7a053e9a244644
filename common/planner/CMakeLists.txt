golemist_library(USES common/rules/workshop)
