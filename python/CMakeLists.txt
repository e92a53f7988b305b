find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(gparcade_python NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
gparcade_target(gparcade_python)
gparcade_unite(gparcade_python)
target_link_libraries(gparcade_python PRIVATE gparcade_experiments)
# The wheel finds its libraries where they were when it was built.
set_target_properties(gparcade_python PROPERTIES OUTPUT_NAME _native INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS gparcade_python LIBRARY DESTINATION gparcade COMPONENT python EXCLUDE_FROM_ALL)
