#pragma once

#include <mutex>

#include "actors/io/network/acceptor.hpp"
#include "actors/io/network/link.hpp"
#include "actors/io/network/server.hpp"

namespace zombs {

/// A server on its socket, as an observer of one game after another. Its own thread makes and sends
/// the frames. The simulation's fetches the inputs at the last moment, and never waits for them.
class NetworkActor final : public Observer {
public:
  /// Throws BadInput.
  NetworkActor(const Endpoint& own, std::string version, const ServerCredentials& credentials);

  Interest interest() const override { return Server::interest(); }
  void observe(const News& news) override;
  void idle() override;

  // For the simulation's thread.
  void begin(const Setting& setting);
  void add_inputs(std::vector<Input>& inputs);
  bool has_guests();
  /// Tells the clients why, and waits a moment for them to hear it.
  void close(const std::string& reason);

  Endpoint endpoint() const { return link_.endpoint(); }

private:
  void listen();

  std::mutex mutex_;
  Link link_;
  Acceptor acceptor_;
  Server server_;
};

}  // namespace zombs
