# Builds FILES, named relative to ROOT, into TARGET as `const struct embedded_folder SYMBOL`
# (see common/base/embedded.h).
function(golemist_embed_files target symbol root files)
  set(script "${PROJECT_SOURCE_DIR}/deploy/cmake/embed.cmake")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DFILES=${files}" "-DSYMBOL=${symbol}"
            "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${files} "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()

# The files below FOLDER that match PATTERN, sorted by path.
function(golemist_embed target symbol folder pattern)
  set(root "${PROJECT_SOURCE_DIR}/${folder}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${root}/${pattern}")
  golemist_embed_files(${target} ${symbol} "${root}" "${files}")
endfunction()

set(GOLEMIST_EDITOR_FILES easel.wasm editor.css editor.js icon.svg index.html)
list(TRANSFORM GOLEMIST_EDITOR_FILES PREPEND "${GOLEMIST_PAGE_FOLDER}/editor/")

# The browser's page, which another compiler builds; or no files at all, without GOLEMIST_PAGE.
function(golemist_embed_page target symbol)
  set(files)
  if(GOLEMIST_PAGE)
    foreach(name core.wasm icon.svg index.html page.css page.js)
      list(APPEND files "${GOLEMIST_PAGE_FOLDER}/${name}.gz")
    endforeach()
    add_custom_target(page
      COMMAND "${PROJECT_SOURCE_DIR}/deploy/page/build.sh" "${GOLEMIST_PAGE_FOLDER}"
              "${PROJECT_VERSION}" "-DGOLEMIST_WERROR=${GOLEMIST_WERROR}"
      BYPRODUCTS ${files} ${GOLEMIST_EDITOR_FILES}
      VERBATIM)
    add_dependencies(${target} page)
  endif()
  golemist_embed_files(${target} ${symbol} "${GOLEMIST_PAGE_FOLDER}" "${files}")
endfunction()

# The mod editor's page, which the same build makes.
function(golemist_embed_editor target symbol)
  set(files)
  if(GOLEMIST_PAGE)
    set(files ${GOLEMIST_EDITOR_FILES})
    add_dependencies(${target} page)
  endif()
  golemist_embed_files(${target} ${symbol} "${GOLEMIST_PAGE_FOLDER}/editor" "${files}")
endfunction()
