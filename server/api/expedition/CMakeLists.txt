golemist_library(USES server/api server/api/arena server/arena/expeditions)
