#pragma once

#include <mutex>
#include <optional>

#include "messages/values/values.hpp"

namespace zombs {

/// How the viewer wants time to pass. The window's thread says, and the simulation's asks.
class Playback {
public:
  static constexpr float slowest = 1.0F / 16;
  static constexpr float fastest = 16;

  /// For a game that is being played, which cannot seek.
  Playback() = default;
  /// For a recording of these ticks.
  Playback(Ticks first, Ticks last, bool has_every_message)
      : first_tick_(first), last_tick_(last), has_every_message_(has_every_message) {}

  bool is_replay() const { return last_tick_ > 0; }
  Ticks first_tick() const { return first_tick_; }
  Ticks last_tick() const { return last_tick_; }
  /// The picture is then what happened, however this build would play it.
  bool has_every_message() const { return has_every_message_; }

  bool is_paused() const;
  void set_paused(bool paused);
  float speed() const;
  void set_speed(float speed);
  /// Pauses, one tick further on.
  void step();
  /// To this tick, or to the recording's nearest.
  void seek(Ticks tick);
  /// Whether this build has played some tick since the last keyframe differently from the
  /// recording.
  bool has_parted() const;

  // For the simulation's thread.

  /// How many to run in this sixtieth of a second.
  int ticks_due();
  std::optional<Ticks> take_seek();
  void set_parted(bool has_parted);

private:
  Ticks first_tick_ = 0;
  Ticks last_tick_ = 0;
  bool has_every_message_ = false;

  mutable std::mutex mutex_;
  bool is_paused_ = false;
  float speed_ = 1;
  float owed_ = 0;
  std::optional<Ticks> sought_;
  bool has_parted_ = false;
};

}  // namespace zombs
