target_link_libraries(gparcade_experiments PRIVATE ${CMAKE_DL_LIBS})
if(NOT GPARCADE_MPI)
  return()
endif()

# A module of its own, so that only a program started by mpirun pays for loading MPI.
find_package(MPI REQUIRED COMPONENTS C)
add_library(gparcade_mpi MODULE cluster/mpi_carrier.cpp)
gparcade_target(gparcade_mpi)
target_compile_definitions(gparcade_mpi PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
target_link_libraries(gparcade_mpi PRIVATE MPI::MPI_C Threads::Threads)
set_target_properties(gparcade_mpi PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${gparcade_BINARY_DIR}" EXPORT_NAME mpi)

add_dependencies(gparcade gparcade_mpi)
file(RELATIVE_PATH bin_to_lib "/${CMAKE_INSTALL_BINDIR}" "/${CMAKE_INSTALL_LIBDIR}")
set_target_properties(gparcade PROPERTIES BUILD_RPATH $ORIGIN INSTALL_RPATH $ORIGIN/${bin_to_lib})
