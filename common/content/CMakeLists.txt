golemist_library(USES common/base common/json common/schema common/protocol common/rules/workshop)
golemist_embed(common_content embedded_content common/data *.json)
