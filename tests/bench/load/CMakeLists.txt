add_executable(bench_load main.c player.c script.c tally.c)
golemist_link(bench_load "client/platform/native;common/ai;common/cli;common/content;common/net;common/codec/battle" "m;uv")
