golemist_library(
  USES common/base common/codec/arena common/codec/battle common/dice common/rules/arena)
