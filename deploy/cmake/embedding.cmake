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
