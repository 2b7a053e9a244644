# Only deploy/page links this. It is built here too, so that both compilers check it.
golemist_library(USES client/core client/platform/web client/screens/entrance client/screens/home
                      common/art common/base common/json)
