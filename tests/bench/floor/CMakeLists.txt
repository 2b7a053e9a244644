add_executable(bench_floor main.c)
golemist_link(bench_floor "common/base" "sqlite;threads;uv")
