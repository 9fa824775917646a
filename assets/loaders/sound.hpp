#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "assets/loaders/asset_folders.hpp"

namespace zombs::assets {

/// Samples from -1 to 1. Those of its channels alternate, left first.
struct Sound {
  int rate_hz = 0;
  int channels = 1;
  std::vector<float> samples;

  float seconds() const;
};

/// The files of a sound's takes, up to the first number that is missing. A sound with no first take
/// may have one file with no number.
std::vector<std::filesystem::path> takes_of(const AssetFolders& assets, std::string_view sound);

/// Reads WAV, FLAC, Ogg, or whatever else libsndfile knows by its content. Throws BadInput.
Sound load_sound(const std::filesystem::path& path);

/// Writes 16-bit PCM.
void save_wav(const std::filesystem::path& path, const Sound& sound);

/// The mean of the channels: only a mono sound can be positioned in the world.
Sound to_mono(Sound sound);

}  // namespace zombs::assets
