golemist_library(
  USES common/ai common/fielding common/golemist server/accounts server/arena/match server/clock
       server/log server/session server/store
  LIBRARIES m)
