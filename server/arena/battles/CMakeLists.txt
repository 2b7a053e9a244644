golemist_library(
  USES common/ai common/fielding common/codec/golemist server/accounts server/arena/match server/clock
       server/log server/session server/store
  LIBRARIES m)
