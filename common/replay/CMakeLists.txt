golemist_library(USES common/base common/json common/protocol common/rules/battle)
