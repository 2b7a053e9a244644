golemist_library(
  USES common/base common/codec/arena common/rules/arena common/rules/workshop server/arena/lobby
       server/arena/rooms server/log server/session server/store
  LIBRARIES sodium)
