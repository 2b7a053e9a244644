golemist_library(
  USES common/base common/codec/battle common/replay server/api server/arena server/arena/battles
       server/arena/match server/arena/rooms server/session server/store
  LIBRARIES m)
