golemist_library(USES server/arena/battles LIBRARIES sodium)
