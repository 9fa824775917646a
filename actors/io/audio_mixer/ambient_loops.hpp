#pragma once

#include <vector>

#include "actors/io/audio_mixer/acoustics.hpp"

namespace zombs {

/// The sound of one floor: the air of each style of room, and whatever hums in one place.
class AmbientLoops {
public:
  explicit AmbientLoops(const Acoustics& acoustics);

  /// Appends every loop that should sound now.
  void add_cues(const WorldSnapshot& world, const Acoustics& acoustics,
                std::vector<Emission>& cues) const;

private:
  struct Fixture {
    Cue cue;
    Vec3 position;
    float volume = 1;
    /// A machine stands still until this objective has been met.
    std::optional<std::uint32_t> started_by;
  };

  std::vector<Fixture> fixtures_;
};

}  // namespace zombs
