golemist_library(
  USES client/core client/link client/platform client/screens/arena client/screens/battle
       client/screens/chat client/screens/entrance client/screens/glossary client/screens/workshop common/base common/json)
