golemist_library(USES common/base common/json server/api server/api/arena server/arena/expeditions
                      server/chat server/clock)
