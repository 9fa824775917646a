#pragma once

#include <optional>
#include <string>
#include <vector>

#include "actors/app/data_folder.hpp"

namespace zombs::app {

/// What `mod list` and the menu tell of a mod.
struct ModListing {
  std::string name;
  ModSource source = ModSource::folder;
  std::string folder;
  std::string title;
  std::string description;
  std::vector<Mode> modes;
  std::vector<std::string> levels;
  std::optional<std::string> fault;  ///< The first that keeps it from being used.
  ZOMBS_FIELDS(name, source, folder, title, description, modes, levels, fault)
};

/// The shipped and installed mods. Each one's rules are tried over those of `data`, but its levels
/// and art are not read.
std::vector<ModListing> list_mods(const DataFolder& data);

}  // namespace zombs::app
