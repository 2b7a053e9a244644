golemist_library(USES common/base common/codec common/dice common/json common/rules/battle)
