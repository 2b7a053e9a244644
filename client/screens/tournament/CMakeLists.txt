golemist_library(USES client/core client/screens/arena client/screens/glossary common/base)
