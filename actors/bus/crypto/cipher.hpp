#pragma once

#include <bitset>
#include <cstdint>

#include "actors/bus/crypto/keys.hpp"

namespace zombs::bus {

inline constexpr std::size_t tag_bytes = 16;

/// ChaCha20-Poly1305. A key must never encrypt two different texts under one number.
std::string encrypted(const Secret& key, std::uint32_t number, std::string_view plain);
/// None unless it is exactly what `encrypted` made with this key and number.
std::optional<std::string> decrypted(const Secret& key, std::uint32_t number,
                                     std::string_view sealed);

/// One side of an encrypted connection. Messages are numbered. They may be lost or come out of
/// order, but each is accepted only once. It cannot be copied, since a copy would reuse numbers.
class Cipher {
public:
  static constexpr std::size_t overhead_bytes = sizeof(std::uint32_t) + tag_bytes;
  /// A message is dropped if this many later ones have arrived before it.
  static constexpr std::size_t window = 1024;

  Cipher(const Secret& sending, const Secret& receiving)
      : sending_(sending), receiving_(receiving) {}
  Cipher(Cipher&&) = default;
  Cipher& operator=(Cipher&&) = default;

  /// Empty once the numbers are used up, which takes a game more than a year.
  std::string seal(std::string_view plain);
  /// None for a message that is forged, altered or replayed, which changes nothing.
  std::optional<std::string> open(std::string_view sealed);

private:
  Secret sending_;
  Secret receiving_;
  std::uint32_t sent_ = 0;
  std::uint32_t newest_ = 0;
  std::bitset<window> opened_;  ///< Bit `i` stands for message `newest_ - i`.
};

}  // namespace zombs::bus
