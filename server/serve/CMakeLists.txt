golemist_library(USES common/base common/content common/discovery common/json common/net
                      common/schema server/accounts server/api server/api/workshop server/clock
                      server/log server/session server/settings server/store
                 LIBRARIES sodium uv)
