#pragma once

#include <filesystem>
#include <functional>
#include <set>

#include "assets/loaders/asset_folders.hpp"
#include "messages/codec/value.hpp"
#include "messages/rules/rules.hpp"
#include "tools/check/mod_report.hpp"

namespace zombs::check {

using FileSet = std::set<std::filesystem::path>;

/// Throws BadInput for a file that cannot be played. It is empty in a program that has no sound.
using SoundDecoder = std::function<void(const std::filesystem::path&)>;

/// Loads each file of a mod's art as the game would, and finds those that are missing or never
/// used.
struct ArtCheck {
  assets::AssetFolders folders;  ///< The mod's is the first.
  const Value& layer;            ///< The mod's own rules.
  const Rules& rules;            ///< With those laid over the others.
  bool knows_kinds;              ///< False if the mod's rules could not be read at all.
  ModReport& report;

  // Each takes the files in the mod's folder of that name.
  void models(const FileSet& files) const;
  void textures(const FileSet& files) const;
  void sounds(const FileSet& files, const SoundDecoder& decode) const;
};

}  // namespace zombs::check
