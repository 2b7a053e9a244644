# The client's core against a real arena, in one process, with no terminal and no socket.
add_executable(test_core_playing test_playing.c fake_network.c fake_platform.c)
golemist_link(test_core_playing "client/screens/home;server/serve" cmocka)
add_test(NAME test_core_playing COMMAND test_core_playing)
