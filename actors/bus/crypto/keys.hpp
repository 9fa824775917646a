#pragma once

// Keys, and what is derived from them. All of the cryptography is libsodium's.

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace zombs::bus {

/// The bytes of a key of either kind, or of a hash.
struct KeyBytes {
  static constexpr std::size_t size = 32;

  std::array<unsigned char, size> bytes{};

  std::string_view view() const { return {reinterpret_cast<const char*>(bytes.data()), size}; }
  std::string hex() const;
  /// These return false unless the text has exactly the right length.
  bool read(std::string_view text);
  bool read_hex(std::string_view text);
};

struct PublicKey : KeyBytes {
  /// A short name for the key, which tells nothing secret.
  std::string fingerprint() const;

  bool operator==(const PublicKey& other) const { return bytes == other.bytes; }
};

/// Its destructor wipes it, and it is compared in constant time.
struct Secret : KeyBytes {
  Secret() = default;
  Secret(const Secret&) = default;
  Secret& operator=(const Secret&) = default;
  ~Secret();

  static Secret random();
  /// Argon2id, which takes 64 MiB and about a tenth of a second, so that each guess costs as much.
  /// The salt is the server's key, so the result is of no use with any other server.
  static Secret of_password(std::string_view password, const PublicKey& server);

  /// The hash of `input` under this key. The key cannot be worked out from it.
  Secret derive(std::string_view input) const;

  bool operator==(const Secret& other) const;
};

/// The keys of one side of libsodium's key exchange, crypto_kx.
struct KeyPair {
  PublicKey public_key;
  Secret secret_key;

  static KeyPair of_seed(const Secret& seed);
  static KeyPair random() { return of_seed(Secret::random()); }
};

/// Text as libsodium takes it.
inline const unsigned char* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace zombs::bus
