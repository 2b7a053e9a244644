golemist_library(USES common/base common/content common/codec/golemist common/json common/net
                      common/rules/workshop server/clock server/log server/session server/store
                 LIBRARIES icu sodium uv)
