#pragma once

#include <limits>
#include <map>
#include <vector>

#include "actors/io/network/prediction.hpp"

namespace zombs::network {

/// Whether a client shows its own shots of this weapon at once, so that the server need not tell
/// it.
bool is_fire_predicted(const WeaponRules& weapon);

/// The bolts on a client's screen. They are cosmetic: the server simulates the real bolts,
/// against the same past state that these fly through. The client's own leave at once, and those of
/// others when it hears of them.
class Tracers {
public:
  /// Call it once in each tick, with that tick's events, to which it adds.
  void advance(PlayerId own, const Steer& steer, const Prediction::Aims& aims,
               const levels::Level& level, const Rules& rules, WorldSnapshot& world,
               std::vector<Envelope>& events);

  /// How many of the client's own it has shown striking somebody.
  std::uint32_t own_hits() const { return own_hits_; }

private:
  struct Tracer {
    PlayerId owner;
    WeaponKind kind{};
    Bolt bolt;
    Ticks ticks_left = 0;
    std::vector<CharacterId> pierced;
  };

  /// One of the client's own weapons. It keeps a meter of its own, as the weapon does, since the
  /// server's reading is a round trip old.
  struct OwnGun {
    float heat = 0;
    bool is_overheated = false;
    Ticks since_shot = std::numeric_limits<Ticks>::max() / 2;
    Ticks fired_at = 0;
  };

  /// Whether the client's own weapon of that kind fires in this tick.
  bool fires(PlayerId own, WeaponKind kind, bool is_held, const Rules& rules,
             const WorldSnapshot& world);
  void launch(const WeaponUsed& use, Ticks tick, const Rules& rules);
  void show(PlayerId own, WorldSnapshot& world) const;

  std::vector<Tracer> flying_;
  std::map<WeaponKind, OwnGun> guns_;
  bool was_held_ = false;
  std::uint32_t own_hits_ = 0;
};

}  // namespace zombs::network
