golemist_library(USES common/codec common/dice common/rules/battle)
