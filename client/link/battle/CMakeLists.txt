golemist_library(USES client/link common/base common/json common/protocol common/rules/battle)
