#pragma once

#include <functional>

#include "actors/io/network/datagrams.hpp"

namespace zombs::network {

/// A client's side of the handshake. It has no socket and no clock.
class Connector {
public:
  /// It is given the key that the server has proved, before anything of the user's or of the
  /// password is sent, and throws if that server is not to be trusted.
  using ServerCheck = std::function<void(const bus::PublicKey&)>;

  Connector(const bus::KeyPair& own, std::string password, ServerCheck check);

  /// The datagram to send, and to send again until there is a verdict.
  const std::string& request() const { return request_; }
  /// Takes any bytes. Returns whether there is a new request, which is worth sending at once.
  bool receive(std::string_view datagram);

  const std::optional<JoinVerdict>& verdict() const { return verdict_; }
  // For a client that is admitted.
  const bus::PublicKey& server_key() const { return server_key_; }
  bus::Cipher take_cipher();

private:
  std::string knock_with(std::string_view cookie) const;

  bus::ClientExchange exchange_;
  std::string password_;
  ServerCheck check_;
  std::string request_;
  bus::PublicKey server_key_;
  std::optional<bus::Cipher> cipher_;  ///< From the server's answer on.
  std::optional<JoinVerdict> verdict_;
};

}  // namespace zombs::network
