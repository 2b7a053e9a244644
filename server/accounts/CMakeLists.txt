golemist_library(USES common/base common/content common/golemist common/json common/rules/workshop
                      server/clock server/log server/session server/store
                 LIBRARIES sodium uv)
