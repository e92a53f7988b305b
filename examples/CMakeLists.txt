# An outside project that uses gparcade.
cmake_minimum_required(VERSION 3.22)
project(gparcade_examples CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(GPARCADE_GIT_URL "" CACHE STRING "Where to fetch gparcade from; empty to use an installed one")
set(GPARCADE_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")
if(GPARCADE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gparcade GIT_REPOSITORY "${GPARCADE_GIT_URL}" GIT_TAG "${GPARCADE_GIT_TAG}")
  FetchContent_MakeAvailable(gparcade)
else()
  find_package(gparcade REQUIRED)
endif()

foreach(example cart experiment_in_code methods pendulum platformer_agent tartarus)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE gparcade::gparcade)
endforeach()
