golemist_library(USES common/base common/json common/schema common/codec/battle common/codec/golemist common/rules/workshop
                      common/rules/expedition)
golemist_embed(common_content embedded_content common/data *.json)
