#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "actors/app/mods/mod.hpp"

namespace zombs::app {

/// The mods that have a name: those that ship with the game, and those that the user has installed.
/// An installed one hides the shipped one of its name. Nothing here opens a mod's files.
class ModLibrary {
public:
  /// `installed` is empty for a user who has no home.
  ModLibrary(std::filesystem::path shipped, std::filesystem::path installed)
      : shipped_(std::move(shipped)), installed_(std::move(installed)) {}

  const std::filesystem::path& installed_folder() const { return installed_; }

  /// In the order of their names.
  std::vector<Mod> list() const;

  /// The name is only compared with those of `list`, so it may come from a server or a stored game.
  std::optional<Mod> named(std::string_view name) const;

  /// What the user means by a path, relative to `folder`, or else by a name. Throws BadInput.
  Mod find(const std::string& path_or_name, const std::filesystem::path& folder = {}) const;

private:
  std::filesystem::path shipped_;
  std::filesystem::path installed_;
};

}  // namespace zombs::app
