golemist_library(USES common/base common/codec/battle common/dice common/json common/rules/battle)
