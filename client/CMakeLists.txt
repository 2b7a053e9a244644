file(GLOB sources CONFIGURE_DEPENDS *.c)
golemist_program(golemist SOURCES ${sources} USES
                 client/screens/arena
                 client/screens/battle
                 client/screens/codex
                 client/screens/effects
                 client/screens/entrance
                 client/screens/expedition
                 client/screens/replay
                 client/screens/soundtrack
                 client/screens/tournament
                 client/screens/workshop
                 client/frontends/plain
                 client/frontends/plain/battle
                 client/shell
                 client/transfer
                 client/frontends/curses
                 client/frontends/curses/battle
                 client/frontends/curses/expedition
                 common/cli)
