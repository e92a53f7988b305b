file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  gparcade_target(${name})
  target_link_libraries(${name} PRIVATE gparcade_experiments)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

# A fixed seed and count, and no mutations from the clock or from compared bytes, so that runs repeat.
function(gparcade_fuzz_test reader game runs)
  add_test(NAME fuzz_${reader}_${game}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/fuzz.sh" ${reader} ${game} -seed=1 -runs=${runs}
                   -reload=0 -use_cmp=0 -use_memmem=0)
  set_tests_properties(fuzz_${reader}_${game} PROPERTIES ENVIRONMENT GPARCADE=$<TARGET_FILE:gparcade>)
endfunction()

gparcade_fuzz_test(config snake 3000)
foreach(game IN LISTS GPARCADE_GAMES)
  gparcade_fuzz_test(program ${game} 5000)
  gparcade_fuzz_test(actions ${game} 1000)
  gparcade_fuzz_test(checkpoint ${game} 500)
  if(EXISTS "${gparcade_SOURCE_DIR}/games/${game}/levels")
    gparcade_fuzz_test(level ${game} 2000)
  endif()
endforeach()
