# gparcade::gparcade, the one target that an outside project links.
add_library(gparcade_library INTERFACE)
add_library(gparcade::gparcade ALIAS gparcade_library)
set_target_properties(gparcade_library PROPERTIES EXPORT_NAME gparcade)
target_link_libraries(gparcade_library INTERFACE gparcade_experiments)
target_include_directories(gparcade_library INTERFACE $<BUILD_INTERFACE:${gparcade_SOURCE_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/gparcade>)
# Without these, which change no result, the compiler leaves a game's lane arithmetic scalar.
target_compile_options(gparcade_library INTERFACE -fno-math-errno -fno-trapping-math)
if(GPARCADE_MPI)
  # So that the user's program finds the module.
  target_link_options(gparcade_library INTERFACE
                      "LINKER:-rpath,$<BUILD_INTERFACE:${gparcade_BINARY_DIR}>$<INSTALL_INTERFACE:$<TARGET_FILE_DIR:gparcade::mpi>>")
  add_dependencies(gparcade_library gparcade_mpi)
endif()
