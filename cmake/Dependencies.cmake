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

# Debian's SLEEF brings no CMake package.
find_library(SLEEF_LIBRARY sleef REQUIRED)

# These are headers alone, and bring no CMake package.
find_path(FCCP_INCLUDE_DIR libfccp/csv.h REQUIRED)
find_path(PEGTL_INCLUDE_DIR tao/pegtl.hpp REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
