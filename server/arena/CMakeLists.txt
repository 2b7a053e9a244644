golemist_library(USES server/arena/archive server/arena/battles server/arena/lobby
                      server/arena/ranked server/arena/rooms)
