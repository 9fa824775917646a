#pragma once

#include "actors/io/network/prediction.hpp"

namespace zombs::network {

/// The laser bolts on a client's screen. They are cosmetic: the server simulates the real bolts,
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
    Bolt bolt;
    Ticks ticks_left = 0;
  };

  /// Whether the client's own laser fires in this tick.
  bool fires(PlayerId own, bool is_held, const Rules& rules, const WorldSnapshot& world);
  void show(PlayerId own, WorldSnapshot& world) const;

  std::vector<Tracer> flying_;
  float heat_ = 0;
  bool is_overheated_ = false;
  bool was_held_ = false;
  Ticks since_shot_ = std::numeric_limits<Ticks>::max() / 2;
  Ticks fired_at_ = 0;
  std::uint32_t own_hits_ = 0;
};

}  // namespace zombs::network
