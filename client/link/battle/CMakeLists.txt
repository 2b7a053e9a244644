golemist_library(USES client/link common/base common/json common/codec/battle common/rules/battle)
