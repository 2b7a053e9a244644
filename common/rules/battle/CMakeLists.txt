golemist_library()
