#pragma once

#include <mutex>

#include "actors/app/autopilot.hpp"
#include "actors/app/pacer.hpp"
#include "actors/app/scores.hpp"
#include "actors/bus/audience.hpp"
#include "actors/io/network/connector.hpp"
#include "actors/io/network/identity.hpp"
#include "actors/io/network/link.hpp"

namespace zombs {

struct JoinTerms {
  std::string address;
  std::string name;
  std::string password;
  Team team = Team::none;
  bool autopilot = false;
  Skill skill = Skill::normal;
  std::optional<Ticks> ticks;
  /// Of a server in this very process. The list of known servers then has no say.
  std::optional<PublicKey> server_key;
};

/// How a client's game went, as far as it saw.
struct Stay {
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

/// A client on its socket. A thread of its own keeps the connection alive, also while a window
/// loads a level, and runs the client's ticks.
class Connection {
public:
  /// Throws BadInput.
  Connection(JoinTerms terms, Runtime& runtime);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  /// Throws BadInput if the server has turned it away, or is lost.
  bool is_open() { return pacer_->is_running(); }
  /// Why the server has closed, if it has.
  std::string farewell();
  /// The game that the server runs now. None at first.
  std::optional<Welcome> welcome();

  /// While this lives the client plays a game, and shows it to the audience, which may be null.
  class Playing {
  public:
    Playing(Connection& connection, const Welcome& welcome, Audience* audience);
    Playing(const Playing&) = delete;
    Playing& operator=(const Playing&) = delete;
    ~Playing();

    /// Until the connection closes, or the server begins another game.
    bool goes_on();

  private:
    Connection& connection_;
    std::uint32_t game_;
  };

  Stay stay();

private:
  bool step();
  void check_server(const PublicKey& key) const;
  void await_server();
  void take_handshake(const Link::Happening& happening);
  void take(const Link::Happening& happening);
  void take(const ToClient& packet);
  bool play();

  JoinTerms terms_;
  Runtime& runtime_;
  std::mutex mutex_;
  Endpoint endpoint_;
  Identity identity_;
  Link link_;
  Connector connector_;
  PeerId server_ = 0;
  Ticks waited_ = 0;  ///< For the server to answer.
  bool has_answered_ = false;
  bool is_connected_ = false;
  std::optional<std::string> farewell_;
  std::optional<Welcome> welcome_;

  std::optional<Client> client_;
  std::optional<Autopilot> autopilot_;
  Audience* audience_ = nullptr;
  std::vector<Input> controls_;
  Shared<WorldSnapshot> shown_;  ///< The last or, once the game is over, the first that said so.
  Ticks ticks_ = 0;
  Ticks ticks_since_end_ = 0;
  PlayerId player_;
  std::uint32_t hits_seen_ = 0;
  std::uint64_t received_before_play_ = 0;

  std::optional<Pacer> pacer_;
};

}  // namespace zombs
