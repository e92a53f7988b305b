find_package(Catch2 REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
gparcade_target(test_support)
target_link_libraries(test_support PUBLIC gparcade_games Catch2::Catch2WithMain hwy::hwy)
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
