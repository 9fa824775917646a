#pragma once

#include "actors/bus/service.hpp"
#include "render/scene/view/gaze.hpp"

namespace zombs::render::scene {

/// The moment that is drawn, which lies between the last two snapshots, and who it is drawn for.
class Timeline {
public:
  void take(const bus::News& news);

  /// Runs the clock on, but never out of the last tick. Returns the game's seconds that passed.
  float advance(float seconds);
  /// Runs it to the end of the last tick.
  float catch_up();

  bool has_begun() const { return latest_ != nullptr; }
  const WorldSnapshot& world() const { return *latest_; }
  /// The player whose eyes are used. The world may have no such player.
  PlayerId viewer() const { return viewer_; }

  /// The moment, in ticks and parts of one.
  double tick() const { return now_; }
  float seconds() const { return seconds_since(0); }
  float seconds_since(Ticks tick) const { return static_cast<float>(now_ - tick) * tick_seconds; }
  /// How far the moment trails the newest snapshot.
  float lag_seconds() const { return -seconds_since(latest_->tick); }

  /// `character` is one of the newest snapshot's.
  Gaze gaze_of(const Character& character) const;

private:
  Shared<WorldSnapshot> earlier_;
  Shared<WorldSnapshot> latest_;
  PlayerId viewer_;
  double now_ = 0;  ///< In ticks.
};

}  // namespace zombs::render::scene
