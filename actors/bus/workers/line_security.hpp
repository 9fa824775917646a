#pragma once

#include <variant>

#include "actors/bus/crypto/key_exchange.hpp"

namespace zombs {

/// A game and its workers all have this one key, and accept no other. With no secret it is a key
/// that anybody can make, so the connection is then private but open to all. Throws BadInput if the
/// secret is short enough to be guessed.
KeyPair worker_keys(std::string_view secret);

/// The key exchange at the start of one connection, and then its cipher.
class LineSecurity {
public:
  enum class Fault { none, malformed, other_secret };

  struct Step {
    std::string reply;  ///< It may be empty.
    Fault fault = Fault::none;
  };

  explicit LineSecurity(const KeyPair& keys) : keys_(keys) {}

  /// The side that has dialled begins with this.
  std::string offer();
  /// Takes each parcel that comes until there is a cipher.
  Step take(std::string_view parcel);
  /// Null until the exchange is over.
  Cipher* cipher() { return std::get_if<Cipher>(&state_); }

private:
  KeyPair keys_;
  std::variant<std::monostate, ClientExchange, ServerExchange, Cipher> state_;
};

}  // namespace zombs
