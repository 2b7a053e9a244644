golemist_library(USES common/content common/planner)
