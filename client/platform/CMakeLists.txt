golemist_library(USES common/endpoint common/json)
