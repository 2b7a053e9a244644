cmake_minimum_required(VERSION 3.16)
project(golemist VERSION 1.0.0 LANGUAGES C DESCRIPTION "A multiplayer tactics RPG for the terminal")

option(GOLEMIST_CLIENT "Build the client and the bot as well as the server" ON)
option(GOLEMIST_TESTS "Build the unit tests" OFF)
option(GOLEMIST_FUZZ "Build the fuzzers; needs clang, GOLEMIST_TESTS and GOLEMIST_SANITIZE" OFF)
option(GOLEMIST_WERROR "Treat warnings as errors" OFF)
set(GOLEMIST_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(GNUInstallDirs)
include(deploy/cmake/compiler.cmake)
include(deploy/cmake/targets.cmake)
include(deploy/cmake/embedding.cmake)

golemist_add_folders(common)
golemist_add_folders(server)
if(GOLEMIST_CLIENT)
  golemist_add_folders(client)
endif()
if(GOLEMIST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(deploy/cmake/packages.cmake)
