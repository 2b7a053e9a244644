golemist_library(USES common/ai common/dice common/fielding common/json common/rules/expedition)
