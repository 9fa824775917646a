#pragma once

#include "actors/io/network/sessions.hpp"
#include "actors/io/network/token_bucket.hpp"

namespace zombs::network {

/// A server's side of the handshake, which opens a session for each client that it admits. It keeps
/// nothing and exchanges no key for an address until that has returned a cookie, and so has shown
/// that it is not forged. It has no socket and no clock.
class Acceptor {
public:
  Acceptor(const bus::ServerCredentials& credentials, Sessions& sessions, NetworkTime now);

  /// Takes any bytes, and returns the reply, which is empty if there is none.
  std::string receive(const Endpoint& from, std::string_view datagram);
  /// Call it often.
  void advance(NetworkTime now);

private:
  struct Handshake {
    NetworkTime begun_at;
    std::string offer;
    bus::ServerExchange exchange;
    // These are kept in case the verdict is lost, and the proof comes again.
    std::string proof;
    std::string verdict;
  };

  /// What one IP address may do, by the second.
  struct HostLimits {
    TokenBucket key_exchanges{20, 128};
    TokenBucket wrong_passwords{0.2F, 5};
  };

  std::string take_knock(const Endpoint& from, std::string_view knock);
  std::string take_proof(const Endpoint& from, std::string_view proof);
  bool may_exchange_keys(const Endpoint& with);
  JoinVerdict judge(const Endpoint& client, bus::ServerExchange::Password password);

  bus::ServerCredentials credentials_;
  Sessions& sessions_;
  NetworkTime now_;
  NetworkTime cookie_key_made_at_;
  bus::Secret cookie_key_ = bus::Secret::random();
  std::map<Endpoint, Handshake> handshakes_;
  std::map<std::uint32_t, HostLimits> hosts_;
  /// Of all hosts together, which keeps the work to a few hundredths of one processor.
  TokenBucket key_exchanges_{200, 400};
};

}  // namespace zombs::network
