golemist_library(
  USES common/ai common/base common/codec/battle common/codec/golemist common/content common/lineup
       common/rules/battle common/rules/workshop server/accounts server/arena/match
       server/arena/snapshots server/clock server/log server/session server/store
  LIBRARIES m uv)
