add_executable(bench_decisions decisions.c)
golemist_link(bench_decisions "common/ai;common/content;common/lineup" "")
add_subdirectory(floor)
add_subdirectory(load)
