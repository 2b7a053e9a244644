golemist_library(
  USES common/base common/codec/golemist common/content common/net common/rules/workshop
       server/clock server/log server/session server/store
  LIBRARIES icu sodium uv)
