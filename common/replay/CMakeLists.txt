golemist_library(USES common/base common/json common/codec/battle common/rules/battle)
