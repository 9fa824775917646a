#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "actors/bus/random.hpp"
#include "actors/io/audio_mixer/openal/al_object.hpp"
#include "assets/loaders/asset_folders.hpp"
#include "assets/loaders/sound.hpp"

namespace zombs::audio_mixer {

AlBuffer buffer_of(const assets::Sound& mono);

/// The takes of each sound, loaded into OpenAL when they are first wanted: a game uses few of the
/// long ones. A missing or bad file costs one warning, not the game.
class SoundBank {
public:
  explicit SoundBank(assets::AssetFolders assets) : assets_(std::move(assets)) {}

  bool has(std::string_view sound) { return !takes_of(sound).buffers.empty(); }
  /// Any take but the last one chosen, since the ear is quick to catch a repeat. Null if the sound
  /// has none.
  const AlBuffer* choose(std::string_view sound, bus::Random& random);

private:
  struct Takes {
    std::vector<AlBuffer> buffers;
    std::size_t last_chosen = 0;
  };

  Takes load(std::string_view sound) const;
  Takes& takes_of(std::string_view sound);

  assets::AssetFolders assets_;
  std::map<std::string, Takes, std::less<>> takes_;
};

}  // namespace zombs::audio_mixer
