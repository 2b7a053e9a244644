golemist_library(USES client/core client/screens/arena client/screens/chat
                      client/screens/entrance client/screens/glossary common/base)
