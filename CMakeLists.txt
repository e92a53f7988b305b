cmake_minimum_required(VERSION 3.22)
project(gparcade VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Genetic programming that evolves players for arcade games")

# The registry: a game is a folder under games/ and its name here.
set(GPARCADE_GAMES snake ant platformer pacman gems runner CACHE STRING "The games to build")
option(GPARCADE_TESTS "Build the tests and benchmarks" OFF)
find_package(SDL2 CONFIG QUIET)
option(GPARCADE_WINDOW "Build the window viewer, which needs SDL2" ${SDL2_FOUND})
find_package(MPI QUIET COMPONENTS C)
option(GPARCADE_MPI "Build the module that spreads runs over MPI ranks" ${MPI_C_FOUND})
option(GPARCADE_WARNINGS_AS_ERRORS "Stop at any compiler warning" ${PROJECT_IS_TOP_LEVEL})
set(GPARCADE_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
option(GPARCADE_FUZZ "Build the fuzzers too, which needs clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(gp)
add_subdirectory(games)
add_subdirectory(experiments)
if(GPARCADE_SANITIZE)
  # At -O1, reading these headers would be a third of the build.
  foreach(room gp games experiments)
    target_precompile_headers(gparcade_${room} PRIVATE <algorithm> <array> <charconv> <cmath> <filesystem> <functional>
                              <map> <memory> <numeric> <optional> <span> <string> <variant> <vector> <fmt/core.h>)
  endforeach()
endif()
include(cmake/Library.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
if(GPARCADE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
