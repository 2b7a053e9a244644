golemist_library(USES common/base common/content common/codec/golemist common/json common/net
                      common/schema server/accounts server/clock server/log server/session
                      server/store
                 LIBRARIES uv)
