add_executable(bench_load framing.c main.c player.c script.c tally.c)
golemist_link(bench_load "common/ai;common/cli;common/content;common/net;common/codec/battle" "m;uv")
