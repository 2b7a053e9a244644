golemist_library(
  USES client/core client/link client/screens/glossary common/base common/codec
       common/codec/expedition common/rules/battle)
