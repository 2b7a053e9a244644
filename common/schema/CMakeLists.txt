golemist_library(USES common/base common/json)
golemist_embed(common_schema embedded_schemas schema *.json)
