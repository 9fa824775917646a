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
  /// Adds an event to `events` if that turns his gravity.
  void correct(const Steered& truth, const levels::PlayerMovement& movement,
               std::vector<Envelope>& events);
  /// Applies one tick's input. Adds the predicted events, which the server does not send, to
  /// `events`. `seen` is the world that `movement` has, which a replay of this input will need.
  Aims steer(const Steer& steer, Shared<WorldSnapshot> seen, const levels::PlayerMovement& movement,
             std::vector<Envelope>& events);
  /// Puts the player into the client's snapshot, which must already have him.
  void show(const levels::PlayerMovement& movement, WorldSnapshot& world);

  /// How far the last correction moved him.
  float last_error_metres() const { return last_error_metres_; }

private:
  /// The server judges an input against the world that was on the screen, and so must a replay.
  struct SentInput {
    Steer steer;
    Shared<WorldSnapshot> seen;  ///< Null once it is older than any that the server keeps.
  };

  void glide_from(const levels::Motion& believed, const BodyRules& body);
  Aims move(const Steer& steer, const levels::PlayerMovement& movement,
            std::vector<Envelope>& events);

  std::deque<SentInput> unacknowledged_;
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
