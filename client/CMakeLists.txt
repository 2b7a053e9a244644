file(GLOB sources CONFIGURE_DEPENDS *.c)
golemist_program(golemist SOURCES ${sources}
                 USES client/frontends/curses client/frontends/plain client/platform/native
                      client/screens/entrance client/screens/home client/screens/replay
                      client/shell client/transfer common/cli)
