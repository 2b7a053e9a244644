golemist_library(USES common/codec/battle common/expedition)
