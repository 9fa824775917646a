#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include <glm/ext/vector_float3.hpp>

#include "render/gl/object.hpp"

namespace zombs::render::gl {

/// Two shaders, linked. Their files have no `#version` line, and may `#include "a_neighbour"`.
/// Samplers are bound by their names (see `Sampler`), and the block `Frame` to buffer 0.
class Program {
public:
  /// `switches` are macros to define, with spaces between them. Throws BadInput.
  Program(const std::filesystem::path& folder, std::string_view vertex_file,
          std::string_view fragment_file, std::string_view switches = "");

  void use() const;

  /// Sets a uniform of the program in use, if it has one of this name.
  void set(const char* uniform, float value) const;
  void set(const char* uniform, int value) const;
  void set(const char* uniform, glm::vec3 value) const;

private:
  GlObject object_{GlKind::program};
};

/// The programs of one folder, each made when it is first wanted: most games need few of the
/// combinations of switches.
class ProgramCache {
public:
  explicit ProgramCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Puts that program in use. Throws BadInput.
  const Program& use(std::string_view vertex_file, std::string_view fragment_file,
                     std::string_view switches = "");

private:
  std::filesystem::path folder_;
  std::map<std::string, Program> programs_;
};

}  // namespace zombs::render::gl
