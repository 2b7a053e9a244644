golemist_library(
  USES client/core client/screens/arena client/screens/battle client/screens/chat
       client/screens/codex client/screens/entrance client/screens/expedition
       client/screens/glossary client/screens/replay client/screens/tournament
       client/screens/workshop common/base)
