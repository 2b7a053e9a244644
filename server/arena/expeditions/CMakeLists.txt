golemist_library(
  USES common/base common/codec/expedition common/codec/golemist common/expedition
       server/arena/battles server/arena/rooms server/log server/session server/store)
