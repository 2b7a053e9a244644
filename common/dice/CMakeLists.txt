golemist_library(USES common/rules/battle LIBRARIES sodium)
