golemist_library(USES common/ai common/fielding common/json common/protocol common/rules/expedition)
