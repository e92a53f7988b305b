file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(gparcade_gp STATIC ${sources})
gparcade_target(gparcade_gp)
target_include_directories(gparcade_gp SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
if(GPARCADE_SANITIZE STREQUAL thread)
  set_source_files_properties(support/parallel.cpp PROPERTIES COMPILE_DEFINITIONS GPARCADE_PLAIN_THREADS)
endif()
target_link_libraries(gparcade_gp PUBLIC fmt::fmt PRIVATE Boost::headers $<BUILD_INTERFACE:cereal::cereal> TBB::tbb Threads::Threads
                      ${SLEEF_LIBRARY})
