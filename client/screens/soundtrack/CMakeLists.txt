golemist_library(USES client/audio client/link client/core client/screens/battle client/screens/effects
                      client/screens/replay client/screens/scene common/json common/rules/battle)
