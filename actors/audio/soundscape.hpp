#pragma once

#include <map>
#include <vector>

#include "actors/audio/acoustics.hpp"

namespace zombs {

/// The sounds that no event announces, and that follow from the state of the world instead: steps,
/// breath, pulse and ambience.
class Soundscape {
public:
  Soundscape(const Level& level, const Acoustics& acoustics);

  /// Appends the cues that have come due since the last call, and every loop that should sound now.
  void add_cues(const WorldSnapshot& world, const Ears& ears, std::vector<Emission>& cues);

private:
  struct Stride {
    Vec3 feet{};
    float progress = 0;  ///< A foot comes down at 1.
  };

  void add_steps(const WorldSnapshot& world, const Ears& ears, std::vector<Emission>& cues);
  void add_vital_signs(const WorldSnapshot& world, std::vector<Emission>& cues);
  void add_ambience(const Ears& ears, std::vector<Emission>& cues) const;

  std::vector<Emission> lamps_;
  std::map<Address, Stride> strides_;
  Ticks next_heartbeat_ = 0;
  Ticks next_breath_ = 0;
};

}  // namespace zombs
