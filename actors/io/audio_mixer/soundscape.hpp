#pragma once

#include <map>
#include <vector>

#include "actors/io/audio_mixer/acoustics.hpp"

namespace zombs {

/// The sounds of bodies that no event announces, and that follow from the state of the world
/// instead: steps, breath, pulse and what is carried.
class Soundscape {
public:
  /// Appends the cues that have come due since the last call.
  void add_cues(const WorldSnapshot& world, const Ears& ears, std::vector<Emission>& cues);

private:
  struct Stride {
    Vec3 feet{};
    float progress = 0;  ///< A foot comes down at 1.
  };

  void add_steps(const WorldSnapshot& world, const Ears& ears, std::vector<Emission>& cues);
  void add_vital_signs(const Character& character, const PlayerStatus& status, Ticks now,
                       std::vector<Emission>& cues);
  void add_kit(const PlayerStatus& status, Ticks now, std::vector<Emission>& cues);

  std::map<Address, Stride> strides_;
  Ticks next_heartbeat_ = 0;
  Ticks next_breath_ = 0;
  std::optional<WeaponKind> in_hand_;
};

}  // namespace zombs
