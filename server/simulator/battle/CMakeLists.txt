golemist_library(USES common/ai common/cli common/fielding common/codec/golemist LIBRARIES m)
