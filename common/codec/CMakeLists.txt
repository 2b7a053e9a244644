golemist_library(USES common/base common/json common/rules/battle)
