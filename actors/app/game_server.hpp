#pragma once

#include "actors/app/game_plan.hpp"
#include "actors/app/scores.hpp"
#include "actors/io/network/network_actor.hpp"

namespace zombs::app {

struct ServeOptions {
  GameOptions game;
  std::uint16_t port = network::default_port;
  std::string bind = "0.0.0.0";
  std::string password;
  bool repeats = false;
  std::vector<Value> rotation;  ///< The names of levels in a file, if `game` names none.
};

struct ServedLevel {
  std::string name;
  GamePlan plan;
};

/// Serves a game on each of its levels in real time and, if it repeats, begins with the first
/// again.
class GameServer {
public:
  struct Result {
    Summary summary;
    std::vector<ScoreLine> scores;
  };

  /// Throws BadInput.
  GameServer(ServeOptions options, std::vector<ServedLevel> rotation, unsigned threads);

  network::Endpoint endpoint() const { return endpoint_; }
  const bus::PublicKey& key() const { return credentials_.keys.public_key; }

  /// Returns when the last game is over, at an interrupt or when `goes_on` says no, having sent the
  /// clients away. Throws BadInput if the recording could not be written.
  Result run(const std::function<bool()>& goes_on = {});

private:
  ServedLevel& level() { return rotation_[games_played_ % rotation_.size()]; }
  bool is_followed() const { return options_.repeats || games_played_ + 1 < rotation_.size(); }
  void begin_game();
  /// Returns whether another is to follow.
  bool serve_game(const std::function<bool()>& goes_on);
  bool has_shown_scores(const bus::Bus& bus) const;

  ServeOptions options_;
  std::vector<ServedLevel> rotation_;
  std::size_t games_played_ = 0;
  bus::ServerCredentials credentials_;
  network::NetworkActor network_;
  network::Endpoint endpoint_;
  remote::ScriptSocket script_socket_;
  std::shared_ptr<bus::WorkerPool> workers_;
  bus::Runtime runtime_;
  std::optional<LocalGame> game_;
  std::optional<Ticks> ticks_left_;  ///< When this game began.
  Shared<WorldSnapshot> ending_;     ///< Of this game, before anybody leaves.
};

}  // namespace zombs::app
