file(GLOB sources CONFIGURE_DEPENDS *.cpp grid/*.cpp)
foreach(game IN LISTS GPARCADE_GAMES)
  file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS ${game}/*.cpp)
  file(GLOB game_levels CONFIGURE_DEPENDS ${game}/levels/*)
  list(APPEND sources ${game_sources})
  list(APPEND levels ${game_levels})
endforeach()

add_library(gparcade_games STATIC ${sources})
gparcade_target(gparcade_games)
gparcade_unite(gparcade_games)
# Sprites are named after what they show, so they keep apart from the rules.
file(GLOB pictures */picture.cpp)
set_source_files_properties(${pictures} PROPERTIES UNITY_GROUP pictures)
# Batch players mark loops with `#pragma omp simd`, which needs no OpenMP library, and their idle lanes may overflow.
file(GLOB batch_players */lanes.cpp)
set_source_files_properties(${batch_players} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            # clang warns of each such loop that it leaves scalar, as it must under a sanitizer.
                            COMPILE_OPTIONS "-fopenmp-simd;-fwrapv;$<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>")
# Every function on the forecast's lanes is inlined, so it does not matter how they would be passed.
set_source_files_properties(platformer/sight/forecast.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
gparcade_embed(gparcade_games embedded_levels ${levels})
target_link_libraries(gparcade_games PUBLIC gparcade_gp PRIVATE Boost::headers)

# The function `built_in_games`, which asks each game's entry.cpp for its entry.
foreach(game IN LISTS GPARCADE_GAMES)
  string(APPEND declarations "namespace ${game} { GameEntry entry(); }\n")
  string(APPEND entries "${game}::entry(), ")
endforeach()
configure_file(registry.cpp.in registry.cpp @ONLY)
target_sources(gparcade_games PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/registry.cpp")
