# Each fuzz_NAME.c is the libFuzzer program fuzz_NAME. The other C files are shared by them.
if(NOT GOLEMIST_FUZZ)
  return()
endif()

file(GLOB shared CONFIGURE_DEPENDS *.c)
set(targets ${shared})
list(FILTER targets INCLUDE REGEX "/fuzz_[^/]*$")
list(FILTER shared EXCLUDE REGEX "/fuzz_[^/]*$")
set(client_libraries ${libraries})
list(FILTER client_libraries EXCLUDE REGEX "^server")
add_library(fuzzing STATIC ${shared} ../unit/protocol/samples.c)
golemist_link(fuzzing "hosted_arena;${client_libraries}" "cmocka;uv")

# The client and the server are never one program elsewhere, and some of their functions have the
# same names. In a shared library the server keeps its own to itself.
add_library(hosted_arena SHARED arena/arena.c script.c)
target_link_libraries(hosted_arena PRIVATE server_serve)
target_link_options(hosted_arena PRIVATE LINKER:--exclude-libs,ALL)

add_custom_target(fuzzers)
foreach(source IN LISTS targets)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE fuzzing)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
target_link_libraries(fuzz_web PRIVATE server_web)
