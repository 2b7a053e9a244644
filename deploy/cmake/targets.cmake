# How a folder becomes a library or a program. A folder's CMakeLists.txt says only what it uses.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# The pkg-config module behind each short name that LIBRARIES accepts.
set(GOLEMIST_MODULE_avahi avahi-client)
set(GOLEMIST_MODULE_cjson libcjson)
set(GOLEMIST_MODULE_cmocka cmocka)
set(GOLEMIST_MODULE_curses ncursesw)
set(GOLEMIST_MODULE_icu icu-i18n icu-uc)
set(GOLEMIST_MODULE_microhttpd libmicrohttpd)
set(GOLEMIST_MODULE_openal openal)
set(GOLEMIST_MODULE_openssl openssl)
set(GOLEMIST_MODULE_sodium libsodium)
set(GOLEMIST_MODULE_sqlite sqlite3)
set(GOLEMIST_MODULE_utf8proc libutf8proc)
set(GOLEMIST_MODULE_uv libuv)
set(GOLEMIST_MODULE_zstd libzstd)

# Adds TOP and every folder below it that has a CMakeLists.txt.
function(golemist_add_folders top)
  file(GLOB_RECURSE lists CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${top}/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

# Links TARGET to the project's FOLDERS and to the outside LIBRARIES.
function(golemist_link target folders libraries)
  string(REPLACE "/" "_" folder_targets "${folders}")
  target_link_libraries(${target} PUBLIC ${folder_targets})
  foreach(library IN LISTS libraries)
    if(library STREQUAL "m")
      target_link_libraries(${target} PUBLIC m)
    elseif(library STREQUAL "threads")
      target_link_libraries(${target} PUBLIC Threads::Threads)
    elseif(DEFINED GOLEMIST_MODULE_${library})
      if(NOT TARGET PkgConfig::${library})
        pkg_check_modules(${library} REQUIRED QUIET IMPORTED_TARGET GLOBAL
                          ${GOLEMIST_MODULE_${library}})
      endif()
      target_link_libraries(${target} PUBLIC PkgConfig::${library})
    else()
      message(FATAL_ERROR "${target} names the library '${library}', which targets.cmake lacks")
    endif()
  endforeach()
endfunction()

# golemist_library([USES folder...] [LIBRARIES name...] [EXCEPT file...])
# Makes this folder's C files a library named after its path: common/json is common_json.
function(golemist_library)
  cmake_parse_arguments(arg "" "" "USES;LIBRARIES;EXCEPT" ${ARGN})
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  string(REPLACE "/" "_" target "${folder}")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c *.h)
  if(arg_EXCEPT)
    list(REMOVE_ITEM sources ${arg_EXCEPT})
  endif()
  add_library(${target} STATIC ${sources})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C)
  golemist_link(${target} "${arg_USES}" "${arg_LIBRARIES}")
  set_property(GLOBAL APPEND PROPERTY GOLEMIST_LIBRARIES ${target})
endfunction()

# golemist_program(NAME SOURCES file... [USES folder...] [LIBRARIES name...])
function(golemist_program name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES;LIBRARIES" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  golemist_link(${name} "${arg_USES}" "${arg_LIBRARIES}")
  if(name STREQUAL "golemistd")
    install(TARGETS ${name} COMPONENT server)
  else()
    install(TARGETS ${name} COMPONENT client)
  endif()
endfunction()

# golemist_embed(TARGET SYMBOL FOLDER PATTERN)
# Builds the files below FOLDER that match PATTERN into TARGET, sorted by path, as
# `const struct embedded_folder SYMBOL` (see common/base/embedded.h).
function(golemist_embed target symbol folder pattern)
  set(root "${PROJECT_SOURCE_DIR}/${folder}")
  set(script "${PROJECT_SOURCE_DIR}/deploy/cmake/embed.cmake")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${root}/${pattern}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DFILES=${files}" "-DSYMBOL=${symbol}"
            "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${files} "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
