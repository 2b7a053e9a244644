golemist_library(USES common/content common/protocol common/rules/arena)
