# Today's user games, built against the sources of the first release in RELEASED, for scripts/bench.
cmake_minimum_required(VERSION 3.22)
project(released C CXX)
add_subdirectory("${RELEASED}" gparcade)
add_executable(bench_user_games ../user_games.cpp)
add_executable(bench_cart ../../../examples/cart.cpp)
foreach(bench bench_user_games bench_cart)
  target_link_libraries(${bench} PRIVATE gparcade::gparcade)
endforeach()
