golemist_library(USES client/core client/screens/chat client/screens/entrance client/screens/scene client/link client/link/battle common/base
                      common/json common/codec/battle common/rules/battle)
