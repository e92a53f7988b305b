include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/gparcade")

install(TARGETS gparcade)
install(TARGETS gparcade_library gparcade_experiments gparcade_games gparcade_gp EXPORT gparcade)
if(GPARCADE_MPI)
  install(TARGETS gparcade_mpi EXPORT gparcade LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")
endif()
install(DIRECTORY gp games experiments include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/gparcade"
        FILES_MATCHING PATTERN *.hpp PATTERN levels EXCLUDE)

install(EXPORT gparcade NAMESPACE gparcade:: FILE gparcadeTargets.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(gparcadeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/gparcadeConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/gparcadeConfigVersion.cmake"
        DESTINATION "${package_folder}")

# The program has its presets and levels built in. These copies are for users to start their own from.
install(DIRECTORY configs DESTINATION "${CMAKE_INSTALL_DATADIR}/gparcade")
foreach(game IN LISTS GPARCADE_GAMES)
  install(DIRECTORY games/${game}/levels/ DESTINATION "${CMAKE_INSTALL_DATADIR}/gparcade/levels/${game}" OPTIONAL)
endforeach()
install(FILES packaging/completion.bash DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
        RENAME gparcade)
install(FILES packaging/gparcade.slurm DESTINATION "${CMAKE_INSTALL_DATADIR}/gparcade")
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The gparcade project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The first line is for the window and for clusters; the rest are for building against the library.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS libsdl2-2.0-0 openmpi-bin
       libboost-program-options-dev libfmt-dev libgif-dev libncurses-dev libsleef-dev libtbb-dev libyaml-cpp-dev nlohmann-json3-dev)
include(CPack)
