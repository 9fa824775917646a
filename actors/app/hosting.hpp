#pragma once

#include "actors/app/game_plan.hpp"
#include "actors/app/pacer.hpp"
#include "actors/app/scores.hpp"
#include "actors/io/network/network_actor.hpp"

namespace zombs {

struct ServeOptions {
  GameOptions game;
  std::uint16_t port = default_port;
  std::string bind = "0.0.0.0";
  std::string password;
  bool repeats = false;
};

/// A server, which runs its game in real time on a thread of its own from the moment it is made.
class Hosting {
public:
  struct Result {
    Summary summary;
    std::vector<ScoreLine> scores;
  };

  /// Throws BadInput.
  Hosting(ServeOptions options, const Invocation& invocation);
  Hosting(const Hosting&) = delete;
  Hosting& operator=(const Hosting&) = delete;
  ~Hosting();

  Endpoint endpoint() const { return network_.endpoint(); }
  const PublicKey& key() const { return credentials_.keys.public_key; }
  bool is_running() { return pacer_->is_running(); }
  /// Stops, and sends the clients away. Throws BadInput if the recording could not be written.
  Result finish();

private:
  void begin_game();
  bool step();
  void stop();

  ServeOptions options_;
  GamePlan plan_;
  ServerCredentials credentials_;
  NetworkActor network_;
  Remote remote_;
  std::shared_ptr<WorkerPool> workers_;
  Runtime runtime_;
  std::optional<RecordedGame> game_;
  Ticks ticks_ = 0;               ///< Of all its games.
  Shared<WorldSnapshot> ending_;  ///< Of this one, before anybody leaves.
  std::optional<Pacer> pacer_;
};

}  // namespace zombs
