#pragma once

// The cues that no event calls for. They follow from the snapshot.

#include <map>
#include <optional>
#include <vector>

#include "actors/io/audio_mixer/acoustics.hpp"
#include "actors/io/audio_mixer/cues.hpp"

namespace zombs::audio_mixer {

/// Footsteps, and the listener's own breath, pulse and equipment.
class BodyCues {
public:
  explicit BodyCues(const Rules& rules);

  /// Appends the cues that have come due since the last call.
  void add_cues(const WorldSnapshot& world, const Listener& listener,
                std::vector<CueRequest>& cues);

private:
  struct Stride {
    Vec3 feet{};
    float progress = 0;  ///< A foot comes down at 1.
    bool is_left = false;
  };

  /// What one way of walking sounds like.
  struct Footstep {
    Cue cue;
    float range_metres = 0;
  };

  const Footstep& footstep_of(const Character& character, Mode mode) const;
  std::vector<const Character*> nearest_walkers(const WorldSnapshot& world,
                                                const Listener& listener) const;
  void add_steps(const WorldSnapshot& world, const Listener& listener,
                 std::vector<CueRequest>& cues);
  void add_struggles(const WorldSnapshot& world, const Listener& listener,
                     std::vector<CueRequest>& cues);
  void add_vital_signs(const Character& character, const PlayerStatus& status, Ticks now,
                       std::vector<CueRequest>& cues);
  void add_kit(const PlayerStatus& status, Ticks now, std::vector<CueRequest>& cues);

  const Rules* rules_;
  // These are looked up once, since every character is checked against them in every tick.
  Footstep shoe_;
  Footstep boot_;
  std::vector<Footstep> zombie_steps_;  ///< By kind.
  std::map<Address, Stride> strides_;
  Ticks next_heartbeat_ = 0;
  Ticks next_breath_ = 0;
  std::map<Address, float> struggles_;  ///< How far each held player had got when last heard.
  std::optional<WeaponKind> in_hand_;
};

/// The ambience of one floor: a tone for each style of room, and the lamps and machines.
class AmbientLoops {
public:
  AmbientLoops(const Acoustics& acoustics, const Rules& rules);

  /// Appends every loop that should sound now.
  void add_cues(const WorldSnapshot& world, const Acoustics& acoustics,
                std::vector<CueRequest>& cues) const;

private:
  struct Fixture {
    Cue cue;
    float range_metres;
    Vec3 position;
    /// A machine stands still until this objective has been met.
    std::optional<std::uint32_t> started_by;
    std::optional<std::uint32_t> lamp;       ///< An index into the level's lamps,
    std::optional<std::uint32_t> furniture;  ///< or into its furniture.
  };

  std::vector<Fixture> fixtures_;
};

/// Appends the layers of the music that should sound now. They are loops, so they fade.
void add_music(const WorldSnapshot& world, const Rules& rules, std::vector<CueRequest>& cues);

}  // namespace zombs::audio_mixer
