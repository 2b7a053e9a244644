golemist_program(golemistd SOURCES main.c USES
                 common/cli
                 server/commands/admin
                 server/commands/art
                 server/commands/backup
                 server/commands/check
                 server/commands/doctor
                 server/commands/openrpc
                 server/editor
                 server/serve
                 server/settings
                 server/simulator/battle
                 server/simulator/career
                 server/simulator/expedition)
