golemist_library(USES common/base common/content common/codec/golemist common/json common/rules/workshop common/schema
                      server/accounts server/api server/api/expedition)
