# Only deploy/page links this. It is built here too, so that both compilers check it.
golemist_library(USES common/art common/base common/json)
