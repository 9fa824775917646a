#pragma once

#include <functional>

#include "actors/app/autopilot.hpp"
#include "actors/app/game_source.hpp"
#include "actors/app/scores.hpp"
#include "actors/io/network/connection.hpp"

namespace zombs::app {

struct ClientOptions {
  network::ConnectOptions connection;
  bool autopilot = false;
  Skill skill = Skill::normal;
  std::optional<Ticks> ticks;  ///< To leave after.
};

/// How a client's games went, as far as it saw.
struct ClientSummary {
  Ticks ticks = 0;
  PlayerId player;
  Outcome outcome = Outcome::running;
  PlayerId winner;
  std::vector<ScoreLine> scores;
  std::int32_t ping_ms = 0;
  std::uint32_t hits_seen = 0;  ///< Bolts of its own that it showed striking somebody.
  std::uint64_t bytes_in_a_second = 0;
  std::uint64_t bytes_out_a_second = 0;
  ZOMBS_FIELDS(ticks, player, outcome, winner, scores, ping_ms, hits_seen, bytes_in_a_second,
               bytes_out_a_second)
};

/// A server's games as a client shows them, one after another. Each needs an application of its
/// own. What is not `GameSource`'s may be called only while there is none.
class RemoteGame final : public GameSource {
public:
  /// Throws BadInput.
  RemoteGame(ClientOptions options, bus::Runtime& runtime);

  /// Waits for the server's next game, for as long as `goes_on` says, and gets it ready. Returns
  /// false if there is none. Throws BadInput if the server turns the client away, or is lost.
  bool begin_next(const std::function<bool()>& goes_on = {});
  /// Whether the last game ended because the server has begun another. Throws as above.
  bool has_next() const;
  bool has_begun() const { return client_.has_value(); }
  /// Of the game that was last got ready.
  const network::Welcome& welcome() const { return welcome_; }
  /// Why the server has closed. Empty unless it has.
  std::string close_reason() const { return connection_.close_reason().value_or(""); }
  ClientSummary summary() const;

  bus::Services& services() override { return services_.value(); }
  const bus::Bus* simulation() const override { return nullptr; }
  bool is_over() const override;
  void advance(bus::Outbox& out) override;
  void receive(const network::IncomingPackets& packets, bus::Outbox& out) override;

private:
  void show(const network::ClientTick& client_tick);

  ClientOptions options_;
  bus::Runtime& runtime_;
  network::Connection connection_;
  Ticks ticks_ = 0;  ///< That were shown, of all the games.
  std::uint64_t received_before_play_ = 0;

  // Of this game.
  network::Welcome welcome_;
  network::OutgoingPackets outgoing_;
  std::optional<network::Client> client_;
  std::optional<Autopilot> autopilot_;
  Shared<WorldSnapshot> shown_;  ///< The last or, once the game is over, the first that said so.
  Ticks ticks_since_end_ = 0;
  std::optional<bus::Services> services_;
};

}  // namespace zombs::app
