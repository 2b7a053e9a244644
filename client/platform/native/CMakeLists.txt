# OpenAL is loaded when the first sound plays, so the build needs only its headers.
pkg_check_modules(openal REQUIRED QUIET openal)
golemist_library(
  USES client/platform client/sound common/base common/codec/golemist common/discovery common/json
       common/net
  LIBRARIES m sodium uv)
target_include_directories(client_platform_native SYSTEM PRIVATE ${openal_INCLUDE_DIRS})
