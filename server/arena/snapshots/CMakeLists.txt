golemist_library(USES common/base common/codec/battle common/json common/rules/battle
                 LIBRARIES sodium zstd)
