golemist_library(
  USES common/base server/api server/api/arena server/arena/rooms server/arena/tournaments
       server/store)
