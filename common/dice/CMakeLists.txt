golemist_library(USES common/base common/rules/battle LIBRARIES sodium)
