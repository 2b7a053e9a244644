golemist_library(USES common/base common/codec common/schema common/rules/workshop)
