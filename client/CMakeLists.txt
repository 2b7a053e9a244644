file(GLOB sources CONFIGURE_DEPENDS *.c)
golemist_program(golemist SOURCES ${sources} USES
                 client/menus/arena
                 client/menus/battle
                 client/menus/codex
                 client/menus/effects
                 client/menus/entrance
                 client/menus/expedition
                 client/menus/replay
                 client/menus/soundtrack
                 client/menus/tournament
                 client/menus/workshop
                 client/plain
                 client/plain/battle
                 client/shell
                 client/transfer
                 client/tui
                 client/tui/battle
                 client/tui/expedition
                 common/cli)
