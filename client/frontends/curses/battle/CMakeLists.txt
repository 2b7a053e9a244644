golemist_library(USES client/frontends/curses client/link client/core client/screens/battle client/screens/chat
                      client/screens/replay client/screens/scene common/base common/rules/battle)
