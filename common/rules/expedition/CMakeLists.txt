golemist_library(USES common/rules/battle common/rules/workshop)
