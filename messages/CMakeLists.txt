zombs_library(zombs_messages
  SOURCES *.cpp codec/*.cpp
  PUBLIC glm::glm fmt::fmt
  PRIVATE msgpack nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus utf8::cpp)
