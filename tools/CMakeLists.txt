add_subdirectory(bench/peers)

# Both programs link these two, so nothing in them may need graphics or sound.
zombs_library(zombs_tools
  SOURCES bench/*.cpp cli/commands/*.cpp cli/files/*.cpp check/*.cpp scenario/*.cpp schemas/*.cpp
          shrink/*.cpp trace/*.cpp
  EXCEPT bench/render.cpp
  PUBLIC zombs_app zombs_editing
  PRIVATE zombs_settings pugixml::pugixml spdlog::spdlog)
zombs_optimise_lightly(zombs_tools)
# The game is timed against this loop, so it is compiled as the game is.
set_source_files_properties(bench/plain_loop.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
zombs_library(zombs_parser SOURCES cli/parser/*.cpp PRIVATE zombs_tools CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(zombs_parser PRIVATE ZOMBS_VERSION="${PROJECT_VERSION}")
target_compile_options(zombs_parser PRIVATE -O0) # Optimising CLI11 takes long and gains nothing.

zombs_library(zombs_windowed_tools
  SOURCES bench/render.cpp cli/windowed/*.cpp editor/*.cpp viewer/*.cpp
  PUBLIC zombs_render zombs_tools
  PRIVATE zombs_desktop zombs_parser zombs_sound_files spdlog::spdlog PkgConfig::glew PkgConfig::imgui)
zombs_optimise_lightly(zombs_windowed_tools)

add_executable(zombs cli/zombs.cpp)
target_link_libraries(zombs PRIVATE zombs_windowed_tools)
add_dependencies(zombs zombs_data)

add_executable(zombs-server cli/zombs_server.cpp)
target_link_libraries(zombs-server PRIVATE zombs_parser)
add_dependencies(zombs-server zombs_rules zombs_shipped_levels zombs_mods)

set_target_properties(zombs zombs-server PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(packaging/install.cmake)
