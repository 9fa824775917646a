#pragma once

#include <array>
#include <optional>
#include <vector>

#include "actors/bus/random.hpp"
#include "actors/io/audio_mixer/cues.hpp"
#include "actors/io/audio_mixer/openal/al_object.hpp"
#include "assets/loaders/asset_folders.hpp"
#include "assets/loaders/sound.hpp"

namespace zombs::audio_mixer {

AlBuffer buffer_of(const assets::Sound& mono);

/// The takes of each cue, loaded into OpenAL when they are first wanted: a game uses few of the
/// long ones.
class SoundBank {
public:
  explicit SoundBank(assets::AssetFolders assets) : assets_(std::move(assets)) {}

  /// Any take but the last one chosen, since the ear is quick to catch a repeat. Null if the cue
  /// has none: a missing or bad file costs a warning and that sound, not the game.
  const AlBuffer* choose(Cue cue, bus::Random& random);

private:
  struct Takes {
    std::vector<AlBuffer> buffers;
    std::size_t last_chosen = 0;
  };

  Takes load(Cue cue) const;

  assets::AssetFolders assets_;
  std::array<std::optional<Takes>, cue_table.size()> takes_;
};

}  // namespace zombs::audio_mixer
