golemist_library(USES client/core client/screens/arena client/screens/battle client/screens/chat client/screens/workshop)
