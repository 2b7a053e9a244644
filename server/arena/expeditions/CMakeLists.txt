golemist_library(USES common/expedition common/golemist server/arena/rooms)
