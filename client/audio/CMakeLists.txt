# OpenAL is loaded when the first sound plays, so the build needs only its headers.
pkg_check_modules(openal REQUIRED QUIET openal)
golemist_library(USES common/base common/json LIBRARIES m uv)
target_include_directories(client_audio SYSTEM PRIVATE ${openal_INCLUDE_DIRS})
