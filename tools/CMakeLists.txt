add_subdirectory(bench/peers)

zombs_library(zombs_commands
  SOURCES bench/*.cpp cli/password.cpp cli/commands/*.cpp cli/outputs/*.cpp editor/*.cpp
          scenario/*.cpp shrink/*.cpp trace/*.cpp viewer/*.cpp
  PUBLIC zombs_app zombs_import
  PRIVATE zombs_render caf pugixml::pugixml spdlog::spdlog PkgConfig::glew PkgConfig::imgui)

file(GLOB command_line CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER command_line EXCLUDE REGEX "/password.cpp$")
add_executable(zombs ${command_line})
target_link_libraries(zombs PRIVATE zombs_commands zombs_desktop CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(zombs PRIVATE ZOMBS_VERSION="${PROJECT_VERSION}")
target_compile_options(zombs PRIVATE -O0) # Optimising CLI11 takes long and gains nothing.
set_target_properties(zombs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(zombs zombs_data)

include(packaging/install.cmake)
