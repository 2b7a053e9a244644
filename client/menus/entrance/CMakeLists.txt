golemist_library(USES client/menus client/local common/discovery common/net)
