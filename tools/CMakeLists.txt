add_subdirectory(bench/peers)
add_subdirectory(generator)

zombs_library(zombs_commands
  SOURCES data_folder.cpp interrupt.cpp user_folders.cpp bench/*.cpp commands/*.cpp
          online/*.cpp outputs/*.cpp platform/*.cpp remote/*.cpp replay/*.cpp saves/*.cpp
          scenario/*.cpp shrink/*.cpp trace/*.cpp
  PUBLIC zombs_actors zombs_assets zombs_network zombs_storage
  PRIVATE zombs_audio zombs_render caf pugixml::pugixml spdlog::spdlog PkgConfig::x11
          ${CMAKE_DL_LIBS})
# Xlib's header defines macros and a type whose names are in use elsewhere.
set_source_files_properties(platform/lost_display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB command_line CONFIGURE_DEPENDS command_line/*.cpp)
add_executable(zombs main.cpp ${command_line})
target_link_libraries(zombs PRIVATE zombs_commands CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(zombs PRIVATE ZOMBS_VERSION="${PROJECT_VERSION}")
target_compile_options(zombs PRIVATE -O0) # Optimising CLI11 takes long and gains nothing.
set_target_properties(zombs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(zombs zombs_data)

include(packaging/install.cmake)
