# The game for browsers: the client's core and screens as WebAssembly, and the page around them.
# build.sh configures it.
cmake_minimum_required(VERSION 3.16)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(golemist_core LANGUAGES C)
get_filename_component(PROJECT_SOURCE_DIR ../.. ABSOLUTE)
include(../cmake/embedding.cmake)

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Os "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
add_compile_definitions(_GNU_SOURCE)

# Distributions have no WebAssembly builds of these three, so they come from the source packages.
set(from "${PROJECT_BINARY_DIR}/sources")
set(sodium "${from}/libsodium/src/libsodium")
add_library(outside OBJECT "${from}/cjson/cJSON.c" "${from}/utf8proc/utf8proc.c"
            "${sodium}/crypto_hash/sha256/cp/hash_sha256_cp.c" "${sodium}/sodium/codecs.c")
target_compile_options(outside PRIVATE -w)
# The two helpers that the hash and the hex codec call would bring in the rest of libsodium.
target_compile_definitions(outside PRIVATE sodium_memzero=explicit_bzero sodium_misuse=abort)
target_include_directories(outside PRIVATE "${sodium}/include/sodium")

# Only these of the system's headers may be seen. The rest are for another machine.
foreach(header sodium.h sodium uthash.h utlist.h)
  find_file(path_of_${header} ${header} PATHS /usr/include /usr/local/include REQUIRED)
  file(COPY "${path_of_${header}}" DESTINATION "${PROJECT_BINARY_DIR}/include")
endforeach()
include_directories(SYSTEM "${PROJECT_BINARY_DIR}/include" "${from}" "${from}/utf8proc")

set(sources)
foreach(folder client/core client/frontends/web client/link client/platform/web client/screens client/sound common/ai common/art common/base
               common/codec common/content common/dice common/endpoint common/expedition
               common/json common/lineup common/planner common/replay common/rules common/schema)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.c")
  list(APPEND sources ${found})
endforeach()
list(FILTER sources EXCLUDE REGEX "/(base/files|content/mod_folder)\\.c$")

add_executable(core.wasm ${sources} "${PROJECT_SOURCE_DIR}/client/platform/timer.c")
target_include_directories(core.wasm PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(core.wasm PRIVATE GOLEMIST_VERSION="${GOLEMIST_VERSION}")
target_compile_options(core.wasm PRIVATE -Wall -Wextra -Wconversion -Wshadow
                       $<$<BOOL:${GOLEMIST_WERROR}>:-Werror>)
target_link_libraries(core.wasm PRIVATE outside)
# The arena sends its content, and checks requests itself. The page needs only the schemas of what
# it reads, and the pictures and sounds for before it has connected.
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB schemas CONFIGURE_DEPENDS "${root}/schema/*.json" "${root}/schema/content/*.json")
list(FILTER schemas EXCLUDE REGEX "/(openrpc|editor)\\.json$")
golemist_embed_files(core.wasm embedded_schemas "${root}/schema" "${schemas}")
file(GLOB effects CONFIGURE_DEPENDS "${root}/common/data/art/*" "${root}/common/data/effects/*")
golemist_embed_files(core.wasm embedded_content "${root}/common/data" "${effects}")
# A battle is a large value, and the screens keep a few on the stack.
target_link_options(core.wasm PRIVATE -mexec-model=reactor LINKER:-z,stack-size=4194304
                    LINKER:--stack-first LINKER:--strip-all)

set(page "${PROJECT_SOURCE_DIR}/client/frontends/web/page")
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS "${page}/*")
find_program(ESBUILD esbuild REQUIRED)
add_custom_command(
  OUTPUT page.js page.css
  COMMAND "${ESBUILD}" "page=${page}/main.ts" --bundle --minify --target=es2020 --format=esm
          --log-level=warning --outdir=.
  DEPENDS ${page_sources}
  VERBATIM)

set(packed)
foreach(file "${page}/index.html" "${page}/icon.svg" page.js page.css core.wasm)
  get_filename_component(name "${file}" NAME)
  add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9 --no-name < "${file}" > ${name}.gz
                     DEPENDS "${file}")
  list(APPEND packed ${name}.gz)
endforeach()
add_custom_target(packed ALL DEPENDS ${packed})

# The mod editor's page, in the folder `editor`. Its easel is the game's drawing code alone.
set(editor "${root}/server/editor/page")
set(drawing ${sources})
list(FILTER drawing INCLUDE REGEX "/common/(art|base|json)/[^/]*$")
add_executable(easel.wasm ${drawing} "${root}/server/editor/easel/easel.c")
set_target_properties(easel.wasm PROPERTIES RUNTIME_OUTPUT_DIRECTORY editor)
target_include_directories(easel.wasm PRIVATE "${root}")
target_link_libraries(easel.wasm PRIVATE outside)
target_link_options(easel.wasm PRIVATE -mexec-model=reactor LINKER:-z,stack-size=1048576
                    LINKER:--stack-first LINKER:--strip-all)
file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS "${editor}/*")
add_custom_command(
  OUTPUT editor/editor.js editor/editor.css editor/icon.svg editor/index.html
  COMMAND "${ESBUILD}" "editor=${editor}/main.ts" --bundle --minify --target=es2020 --format=esm
          --log-level=warning --outdir=editor
  COMMAND "${CMAKE_COMMAND}" -E copy "${editor}/icon.svg" "${editor}/index.html" editor
  DEPENDS ${editor_sources} ${page_sources}
  VERBATIM)
add_custom_target(editor_page ALL DEPENDS editor/editor.js)
