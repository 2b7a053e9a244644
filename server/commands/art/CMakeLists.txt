golemist_library(USES common/art common/base common/cli common/content LIBRARIES png)
