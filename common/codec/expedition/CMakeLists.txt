golemist_library(USES common/codec common/codec/battle common/expedition common/rules/workshop)
