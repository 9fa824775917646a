#pragma once

#include <filesystem>
#include <vector>

namespace zombs {

/// Samples from -1 to 1. Those of a stereo sound alternate, left first.
struct Sound {
  int rate_hz = 0;
  int channels = 1;
  std::vector<float> samples;

  float seconds() const;
};

/// Reads a mono or stereo WAV file of 8, 16, 24 or 32-bit PCM, or of 32-bit floats. Throws
/// BadInput.
Sound load_sound(const std::filesystem::path& path);

/// Writes 16-bit PCM.
void save_wav(const std::filesystem::path& path, const Sound& sound);

/// The mean of the channels: only a mono sound can be given a place.
Sound to_mono(Sound sound);

}  // namespace zombs
