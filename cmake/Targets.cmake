# The flags of every target of ours.
function(gparcade_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Fused multiply-add would give other bits on other processors, in users' games too.
  target_compile_options(${target} PUBLIC -ffp-contract=off)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
                         # clang takes an alias that two files of a folder both have for shadowing.
                         $<$<CXX_COMPILER_ID:GNU>:-Wshadow> -Wno-missing-field-initializers
                         # g++ 12 reports overlaps that cannot happen inside std::string (its bug 105329).
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
                         # At -O3 it also takes the strings of a temporary aggregate for uninitialised.
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
                         $<$<BOOL:${GPARCADE_WARNINGS_AS_ERRORS}>:-Werror>
                         # A project that fetches this one may have chosen no build type.
                         $<$<CONFIG:>:-O3>)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${gparcade_SOURCE_DIR}>)
  if(GPARCADE_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${GPARCADE_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${GPARCADE_SANITIZE})
  endif()
  if(GPARCADE_FUZZ)
    # Counters alone: tracing every comparison would slow the tests that share this build.
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endif()
endfunction()

# Precompiles the standard headers that most files include, and the given ones.
function(gparcade_precompile target)
  list(TRANSFORM ARGN PREPEND "${gparcade_SOURCE_DIR}/" REGEX "^[^<]")
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <bitset> <charconv> <cmath> <filesystem> <functional> <map>
                            <memory> <numeric> <optional> <span> <string> <variant> <vector> <fmt/ranges.h> ${ARGN})
endfunction()

# Compiles each folder of the target as one unit, so that its templates are instantiated once and not for each file.
# A name that is local to a file must therefore be unique in its folder.
function(gparcade_unite target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${gparcade_SOURCE_DIR}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GPARCADE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Adds to `target` the function `std::span<const EmbeddedFile> name()`, which holds the given text files.
function(gparcade_embed target name)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  add_custom_command(OUTPUT "${source}"
                     COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DFILES=${ARGN}" "-DOUTPUT=${source}"
                             "-DROOT=${gparcade_SOURCE_DIR}" -P "${gparcade_SOURCE_DIR}/cmake/Embed.cmake"
                     DEPENDS ${ARGN} "${gparcade_SOURCE_DIR}/cmake/Embed.cmake"
                     VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
