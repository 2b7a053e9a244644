golemist_library(USES client/core client/link common/base common/json common/rules/arena)
