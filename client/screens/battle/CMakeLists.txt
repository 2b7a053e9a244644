golemist_library(
  USES client/core client/link/battle client/screens/chat client/screens/entrance
       client/screens/glossary client/screens/viewpoint common/codec/battle common/rules/battle)
