golemist_library(USES client/audio client/link client/core client/screens/effects common/base common/json
                      common/rules/battle)
