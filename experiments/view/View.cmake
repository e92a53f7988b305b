gparcade_embed(gparcade_experiments embedded_replay_script "${CMAKE_CURRENT_LIST_DIR}/replay.js")
target_include_directories(gparcade_experiments SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
list(REMOVE_ITEM CURSES_LIBRARIES ${CURSES_FORM_LIBRARY})
target_link_libraries(gparcade_experiments PRIVATE ${CURSES_LIBRARIES} GIF::GIF ${CMAKE_DL_LIBS})

if(GPARCADE_WINDOW)
  find_package(SDL2 CONFIG REQUIRED)
  # Only its headers are needed here: window.cpp loads the library when a window is opened.
  list(TRANSFORM SDL2_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE sdl_headers)
  list(FILTER sdl_headers INCLUDE REGEX "SDL2$")
  set_source_files_properties(view/window.cpp PROPERTIES COMPILE_OPTIONS "${sdl_headers}"
                              COMPILE_DEFINITIONS GPARCADE_WINDOW="libSDL2-2.0.so.0")
endif()
