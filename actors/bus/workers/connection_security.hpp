#pragma once

#include <variant>

#include "actors/bus/crypto/key_exchange.hpp"

namespace zombs::bus {

/// A game and its workers all have this one key, and accept no other. With no secret, anybody can
/// make the key, so the connection is encrypted but any worker may join. Throws BadInput if the
/// secret is short enough to be guessed.
KeyPair worker_keys(std::string_view secret);

/// The key exchange at the start of one connection, and then its cipher.
class ConnectionSecurity {
public:
  enum class Fault { none, malformed, other_secret };

  struct Step {
    std::string reply;  ///< It may be empty.
    Fault fault = Fault::none;
  };

  explicit ConnectionSecurity(const KeyPair& keys) : keys_(keys) {}

  /// The side that has connected sends this first.
  std::string offer();
  /// Takes each blob that comes until there is a cipher.
  Step take(std::string_view blob);
  /// Null until the exchange is over.
  Cipher* cipher() { return std::get_if<Cipher>(&state_); }

private:
  KeyPair keys_;
  std::variant<std::monostate, ClientExchange, ServerExchange, Cipher> state_;
};

}  // namespace zombs::bus
