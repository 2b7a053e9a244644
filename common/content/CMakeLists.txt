golemist_library(
  USES common/art common/base common/codec common/codec/battle common/codec/golemist common/json
       common/rules/battle common/rules/expedition common/rules/workshop common/schema)
golemist_embed(common_content embedded_content common/data *.json)
