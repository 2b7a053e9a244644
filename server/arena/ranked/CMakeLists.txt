golemist_library(USES server/arena/rooms LIBRARIES m)
