golemist_library(USES client/menus client/link common/base common/rules/battle)
