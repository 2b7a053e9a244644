golemist_library(USES client/core client/screens/arena client/screens/scene client/link common/base
                      common/json common/replay common/rules/battle)
