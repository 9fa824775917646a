#pragma once

// The commands for levels, models, mods and the schemas of files.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "render/window_options.hpp"
#include "tools/cli/commands/command.hpp"
#include "tools/cli/files/file_kind.hpp"
#include "tools/schemas/file_schemas.hpp"

namespace zombs::cli {

struct EditOptions {
  std::string level;               ///< With none, a new one.
  std::vector<std::string> walls;  ///< The layers of a Tiled map that hold its walls.
  render::WindowOptions window;
};

struct LevelCheckOptions {
  std::string level;
};

struct LevelConvertOptions {
  std::string from;
  std::filesystem::path to;
  int layer = 0;                   ///< The one that a Moving AI map is made of.
  std::vector<std::string> walls;  ///< The layers of a Tiled map that hold its walls.
};

/// What is written to a file of that name. Throws BadInput if nothing can be.
FileKind kind_of_conversion(const std::filesystem::path& to);

struct LevelPathOptions {
  std::filesystem::path map;
  std::filesystem::path queries;
};

struct ModelInfoOptions {
  std::filesystem::path file;
};

struct ModelViewOptions {
  std::filesystem::path file;
  int width = 1280;
  int height = 720;
  std::optional<std::string> clip;
  std::optional<int> frame;  ///< Of the clip if one is named, else of the whole model.
  std::filesystem::path screenshot;
};

struct ModCheckOptions {
  std::string mod;
};

struct ModListOptions {};

struct SchemaOptions {
  schemas::TomlFile file{};
};

ExitStatus run(const SchemaOptions& options, const Invocation& invocation);
ExitStatus run(const LevelCheckOptions& options, const Invocation& invocation);
ExitStatus run(const LevelConvertOptions& options, const Invocation& invocation);
ExitStatus run(const LevelPathOptions& options, const Invocation& invocation);
ExitStatus run(const ModelInfoOptions& options, const Invocation& invocation);
ExitStatus run(const ModCheckOptions& options, const Invocation& invocation);
ExitStatus run(const ModListOptions& options, const Invocation& invocation);

}  // namespace zombs::cli
