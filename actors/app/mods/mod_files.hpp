#pragma once

// A mod comes from a stranger, so its folder is looked through before any file in it is opened.
// After that, whatever is found in it by a plain name is a regular file inside it.

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "messages/codec/fields.hpp"

namespace zombs::app {

/// All that the game reads of a mod's folder. Those without an extension are folders.
inline constexpr auto mod_parts =
    split_names<6>("mod.toml, rules.toml, levels, models, sounds, textures");

struct ModFiles {
  /// Its parts and the files in them, as far as they are safe to open. Hidden ones are left out.
  std::set<std::filesystem::path> files;
  /// What lies beside the parts, and is not read.
  std::set<std::filesystem::path> others;
  /// A `located` line for each link that leads out, special file, misnamed part or broken limit.
  std::vector<std::string> faults;
  /// What the faults are about, where that must not be opened or looked into.
  std::set<std::filesystem::path> unsafe;
};

ModFiles list_mod_files(const std::filesystem::path& folder);

/// Throws BadInput with a line for each of those faults.
void check_mod_files(const std::filesystem::path& folder);

/// Whether the folder has any of a mod's parts.
bool has_mod_parts(const std::filesystem::path& folder);

}  // namespace zombs::app
