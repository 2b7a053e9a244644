golemist_library(USES common/base common/rules/arena server/log LIBRARIES sqlite threads uv zstd)
golemist_embed(server_store embedded_migrations schema/sql *.sql)
