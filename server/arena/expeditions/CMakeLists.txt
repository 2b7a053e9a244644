golemist_library(USES common/codec/expedition common/codec/golemist server/arena/rooms)
