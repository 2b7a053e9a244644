golemist_library(
  USES client/core client/link client/screens/chat client/screens/entrance client/screens/glossary
       common/base common/json common/rules/workshop)
