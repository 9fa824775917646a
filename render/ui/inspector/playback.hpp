#pragma once

#include <optional>

#include "actors/bus/service.hpp"

namespace zombs::render::ui {

/// How the viewer wants time to pass. It turns the bar's buttons into messages to the application.
class Playback {
public:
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
  /// Whether this build has played some tick since the last keyframe differently from the
  /// recording.
  bool has_diverged() const { return has_diverged_; }

  /// The render actor sends the `Pause`, since it has other reasons for one too.
  bool is_paused() const { return is_paused_; }
  void set_paused(bool paused) { is_paused_ = paused; }
  float speed() const { return speed_; }
  void set_speed(float speed);
  /// Pauses, one tick further on.
  void step();
  /// To this tick, or to the recording's nearest.
  void seek(Ticks tick) { sought_ = tick; }

  /// A new application runs at the usual speed.
  void forget_application() { speed_sent_ = 1; }
  void send_requests(bus::Outbox& out);
  void on_event(const Body& event);

private:
  Ticks first_tick_ = 0;
  Ticks last_tick_ = 0;
  bool has_every_message_ = false;
  bool has_diverged_ = false;

  bool is_paused_ = false;
  float speed_ = 1;
  float speed_sent_ = 1;
  Ticks steps_ = 0;
  std::optional<Ticks> sought_;
};

}  // namespace zombs::render::ui
