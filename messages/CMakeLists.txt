zombs_library(zombs_messages
  SOURCES *.cpp */*.cpp
  PUBLIC glm::glm fmt::fmt
  PRIVATE msgpack nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus utf8::cpp
          spdlog::spdlog PkgConfig::x11 ${CMAKE_DL_LIBS})
# Xlib's header defines macros and a type whose names are in use elsewhere.
set_source_files_properties(system/lost_display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
