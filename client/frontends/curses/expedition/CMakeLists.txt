golemist_library(USES client/frontends/curses client/screens/expedition)
