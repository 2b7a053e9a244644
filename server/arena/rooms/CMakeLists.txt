golemist_library(
  USES common/base common/codec/arena common/codec/battle common/codec/expedition
       common/expedition common/lineup common/rules/expedition common/rules/workshop
       server/accounts server/arena/battles server/arena/match server/chat server/clock server/log
       server/session server/store
  LIBRARIES sodium)
