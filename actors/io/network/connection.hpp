#pragma once

#include <exception>
#include <variant>

#include "actors/bus/service.hpp"
#include "actors/io/network/connector.hpp"
#include "actors/io/network/identity.hpp"
#include "actors/io/network/link.hpp"

namespace zombs::network {

struct ConnectOptions {
  std::string address;
  std::string name;
  std::string password;
  Team team = Team::none;
  /// Of a server in this very process. The list of known servers then has no say.
  std::optional<bus::PublicKey> server_key;
};

/// What a server has sent of the game that is being played.
struct IncomingPackets {
  std::vector<std::variant<WorldFrame, ReliableEvents>> all;
};

/// What a client has for its server.
struct OutgoingPackets final : PacketSink {
  std::vector<std::pair<std::string, Reliability>> all;

  void send(PeerId /*server*/, std::string_view packet, Reliability reliability) override {
    all.emplace_back(packet, reliability);
  }
};

/// The actor `network` of a client. It owns the socket, so the connection stays alive while the
/// window loads a level. It tells the application to quit when the server closes, is lost, or
/// begins another game.
class Connection final : public bus::ServiceOf<Kind::network, Connection> {
public:
  /// Throws BadInput.
  explicit Connection(ConnectOptions options);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override { link_.disconnect_all(); }

  // Between games, while it is no game's service.

  /// Goes on with the handshake, and takes what has come. It never waits.
  void poll();
  /// Throws BadInput if the server has turned it away, or is lost.
  bool is_open() const;
  /// Why the server has closed, if it has.
  const std::optional<std::string>& close_reason() const { return close_reason_; }
  bool has_new_game() const { return new_game_.has_value(); }
  Welcome take_new_game() { return std::exchange(new_game_, std::nullopt).value(); }
  PeerId server() const { return server_; }
  const Link& link() const { return link_; }

  void start(bus::Outbox& out) override;
  void wake(bus::Outbox& out) override;
  void restart(bus::Outbox& out) override { start(out); }
  void handle(const SendPackets& command, bus::Outbox& out);

private:
  void check_server(const bus::PublicKey& key) const;
  void await_server();
  void take_handshake(const Link::Event& event);
  void take(const Link::Event& event);
  void take(ToClient packet);

  ConnectOptions options_;
  Endpoint endpoint_;
  Identity identity_;
  Link link_;
  Connector connector_;
  PeerId server_ = 0;
  std::optional<bus::WallTime> first_asked_at_;
  bus::WallTime ask_again_at_;
  bool has_answered_ = false;
  bool is_connected_ = false;
  std::optional<std::string> close_reason_;
  std::exception_ptr failure_;
  std::optional<Welcome> new_game_;
  bool has_sent_quit_ = false;
  IncomingPackets incoming_;
};

}  // namespace zombs::network
