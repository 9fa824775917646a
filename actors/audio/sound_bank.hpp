#pragma once

#include <filesystem>
#include <vector>

#include "actors/audio/al_object.hpp"
#include "actors/audio/cues.hpp"
#include "actors/bus/random.hpp"
#include "assets/asset_folders.hpp"

namespace zombs {

/// The files of a cue's takes, up to the first number that is missing.
std::vector<std::filesystem::path> take_files(const AssetFolders& assets, Cue cue);

/// Every take of every cue, loaded into OpenAL.
class SoundBank {
public:
  /// A missing or bad file costs a warning and that sound, not the game.
  explicit SoundBank(const AssetFolders& assets);

  /// Any take but the last one chosen, since the ear is quick to catch a repeat. Null if the cue
  /// has none.
  const AlBuffer* choose(Cue cue, Random& random);

private:
  struct Takes {
    std::vector<AlBuffer> buffers;
    std::size_t last_chosen = 0;
  };

  std::array<Takes, cue_table.size()> takes_;
};

}  // namespace zombs
