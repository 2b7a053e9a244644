golemist_library(USES server/arena/battles server/arena/lobby server/arena/ranked
                      server/arena/rooms)
