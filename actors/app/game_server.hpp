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
};

/// Serves one game in real time or, if it repeats, one after another.
class GameServer {
public:
  struct Result {
    Summary summary;
    std::vector<ScoreLine> scores;
  };

  /// Throws BadInput.
  GameServer(ServeOptions options, GamePlan plan, unsigned threads);

  network::Endpoint endpoint() const { return endpoint_; }
  const bus::PublicKey& key() const { return credentials_.keys.public_key; }

  /// Returns when the last game is over, at an interrupt or when `goes_on` says no, having sent the
  /// clients away. Throws BadInput if the recording could not be written.
  Result run(const std::function<bool()>& goes_on = {});

private:
  void begin_game();
  /// Returns whether another is to follow.
  bool serve_game(const std::function<bool()>& goes_on);
  bool has_shown_scores(const bus::Bus& bus) const;

  ServeOptions options_;
  GamePlan plan_;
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
