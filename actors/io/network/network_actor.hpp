#pragma once

#include "actors/bus/service.hpp"
#include "actors/io/network/acceptor.hpp"
#include "actors/io/network/link.hpp"
#include "actors/io/network/server.hpp"

namespace zombs::network {

/// The actor `network` of a server: its socket, for one game after another. After each tick it
/// sends the frames, and just before the next it sends the clients' inputs into the game.
class NetworkActor final : public bus::ServiceOf<Kind::network, NetworkActor> {
public:
  /// Throws BadInput.
  NetworkActor(const Endpoint& own, std::string version, const bus::ServerCredentials& credentials);
  ~NetworkActor() override { close("the server has closed"); }

  // Between games, while it is no game's service.

  /// Unless the game `is_followed` by another, the application is told to quit once it is over and
  /// the last client has left.
  void begin(const bus::Setting& setting, bool is_followed);
  /// Tells the clients why, and waits a moment for them to hear it.
  void close(const std::string& reason);
  Endpoint endpoint() const { return link_.endpoint(); }

  std::optional<bus::Interest> interest() const override { return Server::interest(); }
  void observe(const bus::News& news, bus::Outbox& out) override;
  void start(bus::Outbox& out) override { out.wake_after({}); }
  void wake(bus::Outbox& out) override;
  /// The socket and its sessions are kept, so no client notices.
  void restart(bus::Outbox& out) override { start(out); }
  static void handle(const SendPackets& command, bus::Outbox& out);

private:
  void listen();

  Link link_;
  Acceptor acceptor_;
  Server server_;
  bool is_followed_ = false;
  bool owes_inputs_ = true;  ///< For the next tick.
};

}  // namespace zombs::network
