golemist_library(USES client/link common/base common/codec/battle common/json common/rules/battle)
