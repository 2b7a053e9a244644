# The language, warnings, hardening and sanitizers of every target.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# No NDEBUG: a server that stops at a broken invariant recovers from its journal, while one that
# carries on may store the damage.
set(CMAKE_C_FLAGS_RELEASE "-O2 -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2")

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(_GNU_SOURCE GOLEMIST_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wvla -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat -Wformat-security -fstack-protector-strong
                    "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Cutting text to fit a bounded buffer is what snprintf is called for.
  add_compile_options(-Wno-format-truncation)
endif()
if(GOLEMIST_WERROR)
  add_compile_options(-Werror)
endif()

include(CheckPIESupported)
check_pie_supported()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_link_options(LINKER:-z,relro LINKER:-z,now LINKER:--as-needed)
# By this the server knows which snapshots of battles are its own.
add_link_options(LINKER:--build-id)

if(GOLEMIST_SANITIZE)
  add_compile_options(-fsanitize=${GOLEMIST_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GOLEMIST_SANITIZE})
endif()
if(GOLEMIST_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
