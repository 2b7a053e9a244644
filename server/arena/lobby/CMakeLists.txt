golemist_library(USES server/arena/ranked server/arena/rooms)
