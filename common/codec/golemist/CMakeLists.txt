golemist_library(USES common/base common/codec common/json common/rules/workshop common/schema)
