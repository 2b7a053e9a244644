golemist_library(
  USES common/codec common/codec/battle common/codec/expedition common/codec/golemist
       common/content common/dice common/json common/rules/arena common/rules/battle)
