golemist_library(USES common/base common/rules/battle common/rules/workshop)
