#pragma once

#include <deque>

#include "levels/physics/player_movement.hpp"
#include "messages/envelope.hpp"

namespace zombs::network {

/// Moves a client's own player at once, as the server will when the input reaches it.
class Prediction {
public:
  /// From where he aims, before and after a tick's walk. A press fires from the first, and a held
  /// trigger from the second.
  struct Aims {
    Bolt before;
    Bolt after;
  };

  /// Resets to the server's state, and replays the inputs that the server had not yet received.
  void correct(const Steered& truth, const levels::PlayerMovement& movement);
  /// Applies one tick's input. Adds the predicted events, which the server does not send, to
  /// `events`.
  Aims steer(const Steer& steer, const levels::PlayerMovement& movement,
             std::vector<Envelope>& events);
  /// Puts the player into the client's snapshot, which must already have him.
  void show(PlayerId own, WorldSnapshot& world);

  /// How far the last correction moved him.
  float last_error_metres() const { return last_error_metres_; }

private:
  Aims move(const Steer& steer, const levels::PlayerMovement& movement,
            std::vector<Envelope>& events);

  std::deque<Steer> unacknowledged_;
  std::optional<levels::Motion> motion_;
  float pitch_ = 0;
  levels::Stamina stamina_;
  Ticks boost_ticks_ = 0;
  float boost_factor_ = 1;
  Activity activity_ = Activity::idle;
  Activity shown_activity_ = Activity::idle;
  Ticks shown_since_ = 0;
  Vec3 offset_{};  ///< From where he is to where he is shown, which makes a correction glide.
  float last_error_metres_ = 0;
};

}  // namespace zombs::network
