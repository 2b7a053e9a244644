golemist_library(USES common/base common/json common/schema common/rules/workshop)
