find_package(Catch2 REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
gparcade_target(test_support)
target_link_libraries(test_support PUBLIC gparcade_games Catch2::Catch2WithMain)
target_compile_definitions(test_support PUBLIC CATCH_MAJOR_VERSION=${Catch2_VERSION_MAJOR})
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS SOURCE_DIR="${gparcade_SOURCE_DIR}")
# Tests spend their time in the product, so their own code is built for a short compile.
target_compile_options(test_support PUBLIC -O0)

# One program for each folder of tests.
function(gparcade_test name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name} ${sources})
  gparcade_target(test_${name})
  target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

gparcade_test(gp gp)
gparcade_test(grid games/grid)
foreach(game IN LISTS GPARCADE_GAMES)
  gparcade_test(${game} games/${game})
endforeach()
file(GLOB experiment_folders LIST_DIRECTORIES true CONFIGURE_DEPENDS experiments/*)
foreach(folder IN LISTS experiment_folders)
  cmake_path(GET folder FILENAME name)
  gparcade_test(${name} experiments/${name} gparcade_experiments nlohmann_json::nlohmann_json)
endforeach()

if(GPARCADE_FUZZ)
  add_subdirectory(fuzz)
endif()

# Tests of the program as a user runs it.
file(GLOB scripts CONFIGURE_DEPENDS cli/*_test.sh)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REGEX REPLACE "_test$" "" name ${name})
  add_test(NAME cli_${name} COMMAND bash "${script}")
  set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT GPARCADE=$<TARGET_FILE:gparcade> SKIP_RETURN_CODE 77)
endforeach()
if(NOT GPARCADE_WINDOW)
  set_tests_properties(cli_window PROPERTIES DISABLED ON)
endif()

# scripts/test-package builds the examples as an outside project. Here they get their flags for the linter.
file(GLOB examples CONFIGURE_DEPENDS ../examples/*.cpp)
add_library(examples OBJECT EXCLUDE_FROM_ALL ${examples})
target_link_libraries(examples PRIVATE gparcade::gparcade)

# What scripts/bench needs beside the program.
add_executable(bench_library EXCLUDE_FROM_ALL bench/library.cpp)
add_executable(bench_plain_model EXCLUDE_FROM_ALL bench/plain_model.cpp support/tree_walk.cpp)
foreach(bench bench_library bench_plain_model)
  gparcade_target(${bench})
  target_link_libraries(${bench} PRIVATE gparcade_experiments)
endforeach()
