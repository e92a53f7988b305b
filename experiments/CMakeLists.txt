file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/experiments/(main|cluster/mpi_carrier)\\.cpp$")
add_library(gparcade_experiments STATIC ${sources})
gparcade_target(gparcade_experiments)
gparcade_unite(gparcade_experiments)
set_source_files_properties(io/version.cpp PROPERTIES COMPILE_DEFINITIONS GPARCADE_VERSION="${PROJECT_VERSION}")

foreach(game IN LISTS GPARCADE_GAMES)
  file(GLOB game_presets CONFIGURE_DEPENDS "${gparcade_SOURCE_DIR}/configs/${game}/*.yaml")
  list(APPEND presets ${game_presets})
endforeach()
gparcade_embed(gparcade_experiments embedded_presets ${presets})
gparcade_embed(gparcade_experiments embedded_report_style "${CMAKE_CURRENT_SOURCE_DIR}/report/report.css")
gparcade_embed(gparcade_experiments embedded_zoom_script "${CMAKE_CURRENT_SOURCE_DIR}/report/zoom.js")

target_link_libraries(gparcade_experiments PUBLIC gparcade_games
                      PRIVATE Boost::program_options $<BUILD_INTERFACE:cereal::cereal> nlohmann_json::nlohmann_json ${yaml_library})

include(view/View.cmake)

add_executable(gparcade main.cpp)
gparcade_target(gparcade)
target_link_libraries(gparcade PRIVATE gparcade_experiments)
set_target_properties(gparcade PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${gparcade_BINARY_DIR}")
include(cluster/Cluster.cmake)
