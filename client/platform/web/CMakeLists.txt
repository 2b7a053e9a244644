# Only deploy/page links this. It is built here too, so that both compilers check it.
golemist_library(USES client/platform client/sound common/base common/json)
