golemist_library(USES client/frontends/plain client/core client/screens/battle client/screens/chat
                      client/screens/replay client/screens/scene common/base common/rules/battle)
