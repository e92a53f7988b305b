find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
find_package(GIF REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(cereal REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
# Its target has a namespace since yaml-cpp 0.8.
set(yaml_library yaml-cpp)
if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_library yaml-cpp::yaml-cpp)
endif()

# Debian's SLEEF brings no CMake package.
find_library(SLEEF_LIBRARY sleef REQUIRED)

# Only its header is used.
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
