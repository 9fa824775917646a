#include "render/gl/program.hpp"

#include <array>
#include <sstream>

#include <GL/glew.h>

#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"
#include "render/gl/texture.hpp"

namespace zombs::render::gl {
namespace {

/// Includes go one deep, so that no file can include itself.
std::string source_of(const std::filesystem::path& path, std::string_view switches) {
  std::string source = "#version 330 core\n";
  std::istringstream macros{std::string(switches)};
  for (std::string macro; macros >> macro;) source += "#define " + macro + "\n";
  source += "#line 1\n";

  constexpr std::string_view include = "#include \"";
  std::istringstream lines(system::read_text_file(path, system::mebibyte));
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    if (line.starts_with(include)) {
      const std::string name = line.substr(include.size(), line.rfind('"') - include.size());
      source += system::read_text_file(path.parent_path() / name, system::mebibyte);
      line = "\n#line " + std::to_string(number + 1);
    }
    source += line + "\n";
  }
  return source;
}

using DriverLog = std::array<char, 1024>;

GlObject compile_shader(GlKind kind, const std::filesystem::path& path, std::string_view switches) {
  GlObject shader(kind);
  const std::string source = source_of(path, switches);
  const char* text = source.c_str();
  glShaderSource(shader.name(), 1, &text, nullptr);
  glCompileShader(shader.name());
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    DriverLog log{};
    glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
    throw BadInput(path.string(), "does not compile: " + printable(log.data()));
  }
  return shader;
}

}  // namespace

Program::Program(const std::filesystem::path& folder, std::string_view vertex_file,
                 std::string_view fragment_file, std::string_view switches) {
  const GlObject vertex = compile_shader(GlKind::vertex_shader, folder / vertex_file, switches);
  const GlObject pixel = compile_shader(GlKind::fragment_shader, folder / fragment_file, switches);
  const GLuint program = object_.name();
  glAttachShader(program, vertex.name());
  glAttachShader(program, pixel.name());
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    DriverLog log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw BadInput((folder / fragment_file).string(), "does not link: " + printable(log.data()));
  }

  use();
  int unit = 0;
  for (const std::string_view sampler : names_of(Sampler{})) {
    set(std::string(sampler).c_str(), unit++);
  }
  const GLuint frame = glGetUniformBlockIndex(program, "Frame");
  if (frame != GL_INVALID_INDEX) glUniformBlockBinding(program, frame, 0);
}

void Program::use() const {
  glUseProgram(object_.name());
}

void Program::set(const char* uniform, float value) const {
  glUniform1f(glGetUniformLocation(object_.name(), uniform), value);
}

void Program::set(const char* uniform, glm::vec3 value) const {
  glUniform3f(glGetUniformLocation(object_.name(), uniform), value.x, value.y, value.z);
}

void Program::set(const char* uniform, int value) const {
  glUniform1i(glGetUniformLocation(object_.name(), uniform), value);
}

const Program& ProgramCache::use(std::string_view vertex_file, std::string_view fragment_file,
                                 std::string_view switches) {
  const std::string key = std::string(vertex_file).append(fragment_file).append(switches);
  const Program& program =
      programs_.try_emplace(key, folder_, vertex_file, fragment_file, switches).first->second;
  program.use();
  return program;
}

}  // namespace zombs::render::gl
