golemist_library(
  USES common/base common/codec/expedition common/expedition server/api server/api/arena
       server/arena/expeditions server/arena/rooms server/store)
