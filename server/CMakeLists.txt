golemist_program(golemistd SOURCES main.c
                 USES common/cli server/serve server/settings server/tools server/tools/admin
                      server/tools/backup server/tools/career server/tools/check server/tools/delve
                      server/tools/edit server/tools/openrpc)
