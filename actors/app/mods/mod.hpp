#pragma once

// A mod is a folder of rules, levels and art. docs/modding.md describes it for authors.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "messages/codec/value.hpp"
#include "messages/values/mode.hpp"

namespace zombs::app {

/// How a mod was found. Only one that was named by its path is a mere `folder`.
ZOMBS_ENUM(ModSource, shipped, installed, folder)

/// What `mod.toml` tells the menu.
struct ModLabel {
  std::string title;
  std::string description;
  std::vector<Mode> modes;  ///< Those that it is offered for. Empty for all.
  ZOMBS_FIELDS(title, description, modes)
  ZOMBS_OPTIONAL(title, description, modes)
};

struct Mod {
  std::string name;
  std::filesystem::path folder;
  ModSource source = ModSource::folder;

  std::filesystem::path label_file() const { return folder / "mod.toml"; }
  std::filesystem::path rules_file() const { return folder / "rules.toml"; }
  std::filesystem::path levels_folder() const { return folder / "levels"; }

  // These throw BadInput, and are safe only once `check_mod_files` has passed.

  /// Without a title of its own it gets its name.
  ModLabel read_label() const;
  /// An empty table if it has no rules.
  Value read_rules() const;
  /// A layer of rules with a row for each sound that it has a file for. With that, a game knows the
  /// sound even where it reads no sound files.
  Value list_sounds() const;
};

}  // namespace zombs::app
