#pragma once

// How a client and a server agree on a Cipher, and prove who they are. Each has a static key, and
// an ephemeral one for this exchange alone, so that a key that is stolen later opens no old
// traffic. The order is that of the Noise framework's pattern XX, and each agreement is one
// crypto_kx.
//
//   offer    client   its ephemeral key
//   answer   server   its ephemeral key, {its static key}, {whether it has a password}
//   proof    client   {its static key}, {a hash of all agreements under the password's key}
//
// What stands in braces is encrypted under a hash of the agreements so far. They are between the
// two ephemeral keys, then the client's ephemeral and the server's static key, and then the
// client's static and the server's ephemeral key.
//
// A message that is not genuine is reported as none, and changes nothing.

#include "actors/bus/crypto/cipher.hpp"

namespace zombs::bus {

inline constexpr std::size_t offer_bytes = KeyBytes::size;
inline constexpr std::size_t answer_bytes = 2 * KeyBytes::size + 1 + 2 * tag_bytes;
inline constexpr std::size_t proof_bytes = 2 * (KeyBytes::size + tag_bytes);

class ClientExchange {
public:
  struct ServerIdentity {
    PublicKey key;
    bool has_password = false;
  };

  explicit ClientExchange(const KeyPair& own) : own_(own) {}

  std::string_view offer() const { return ephemeral_.public_key.view(); }
  /// The server has proved that it holds the key which this returns.
  std::optional<ServerIdentity> take_answer(std::string_view answer);
  /// Call it once, after an answer from a server that is trusted. The password may be empty.
  std::string prove(std::string_view password);
  /// Call it once, after `prove`.
  Cipher cipher() const;

private:
  KeyPair own_;
  KeyPair ephemeral_ = KeyPair::random();
  PublicKey server_ephemeral_;
  ServerIdentity server_;
  Secret agreed_;
};

/// What a server proves itself with, and what it asks of its clients.
struct ServerCredentials {
  /// The password may be empty. It is hashed here, once for all clients.
  ServerCredentials(const KeyPair& own, std::string_view password);

  KeyPair keys;
  std::optional<Secret> password_key;
};

class ServerExchange {
public:
  enum class Password { accepted, missing, wrong };

  struct ClientIdentity {
    PublicKey key;
    Password password{};
    Cipher cipher;
  };

  static std::optional<ServerExchange> of_offer(std::string_view offer,
                                                const ServerCredentials& credentials);

  const std::string& answer() const { return answer_; }
  /// The client has proved that it holds the key which this returns. Only one proof is taken.
  std::optional<ClientIdentity> take_proof(std::string_view proof);

private:
  ServerExchange() = default;

  KeyPair ephemeral_ = KeyPair::random();
  std::optional<Secret> password_key_;
  Secret agreed_;
  std::string answer_;
  bool is_over_ = false;
};

}  // namespace zombs::bus
