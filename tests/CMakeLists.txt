# Each tests/unit/AREA/test_NAME.c is the cmocka program test_AREA_NAME. The folder's other C files
# are shared by its tests.

get_property(libraries GLOBAL PROPERTY GOLEMIST_LIBRARIES)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_compile_definitions(GOLEMIST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB areas CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/unit" unit/*)
foreach(area IN LISTS areas)
  file(GLOB shared CONFIGURE_DEPENDS "unit/${area}/*.c")
  set(tests ${shared})
  list(FILTER tests INCLUDE REGEX "/test_[^/]*$")
  list(FILTER shared EXCLUDE REGEX "/test_[^/]*$")
  if(shared)
    add_library(support_${area} STATIC ${shared})
    golemist_link(support_${area} "${libraries}" cmocka)
    set_property(GLOBAL APPEND PROPERTY GOLEMIST_TEST_SUPPORT support_${area})
  endif()
  list(APPEND all_tests ${tests})
endforeach()

get_property(support GLOBAL PROPERTY GOLEMIST_TEST_SUPPORT)
foreach(source IN LISTS all_tests)
  string(REGEX REPLACE ".*/([^/]+)/test_([^/]+)\\.c$" "test_\\1_\\2" name "${source}")
  add_executable(${name} "${source}")
  golemist_link(${name} "${support};${libraries}" "cmocka;m")
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# CTest starts the slowest first, so that none is left to run alone at the end.
set_tests_properties(test_ai_strength test_protocol_round_trip PROPERTIES COST 2)
set_tests_properties(test_content_mods test_protocol_hostile test_server_disk_faults
                     PROPERTIES COST 1)

# The benchmarks, the fuzzers and the other test programs describe themselves.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  get_filename_component(folder "${list}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
