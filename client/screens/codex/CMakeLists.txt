golemist_library(USES client/core client/screens/glossary client/screens/viewpoint)
