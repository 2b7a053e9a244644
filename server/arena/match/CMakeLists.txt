golemist_library(USES common/content common/codec/battle common/rules/arena)
