zombs_library(zombs_messages
  SOURCES *.cpp */*.cpp
  PUBLIC glm::glm fmt::fmt
  PRIVATE msgpack nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus utf8::cpp PkgConfig::uv)

zombs_library(zombs_desktop SOURCES system/desktop/*.cpp
  PRIVATE spdlog::spdlog PkgConfig::alsa PkgConfig::wayland PkgConfig::x11)
target_compile_options(zombs_desktop PRIVATE -O0)
