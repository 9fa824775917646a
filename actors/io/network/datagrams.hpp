#pragma once

// What goes over UDP. A datagram's first byte is its kind. A client repeats its knock, and then its
// proof, until the reply comes; a server only ever replies, and with less than it was sent.
//
//   knock     client   a cookie, the key exchange's offer, and padding
//   cookie    server   the cookie to knock with, if the knock had another
//   answer    server   the key exchange's answer
//   proof     client   the key exchange's proof
//   verdict   server   a JoinVerdict, as the first message of the new Cipher
//   sealed    both     one of ENet's datagrams, headers and all, as a message of that Cipher

#include <chrono>

#include "actors/bus/crypto/key_exchange.hpp"

namespace zombs::network {

enum class DatagramKind : char { knock = 1, cookie, answer, proof, verdict, sealed };

enum class JoinVerdict : char { admitted, needs_password, wrong_password, too_many_guesses, busy };

inline constexpr std::size_t cookie_bytes = 16;
inline constexpr std::size_t knock_bytes = 128;
static_assert(knock_bytes >= bus::answer_bytes && knock_bytes >= cookie_bytes + bus::offer_bytes);

using NetworkTime = std::chrono::steady_clock::time_point;

inline std::string datagram_of(DatagramKind kind, std::string_view body) {
  return static_cast<char>(kind) + std::string(body);
}

/// None if the datagram is of another kind.
inline std::optional<std::string_view> body_of(DatagramKind kind, std::string_view datagram) {
  if (!datagram.starts_with(static_cast<char>(kind))) return std::nullopt;
  return datagram.substr(1);
}

/// Why a client is not admitted, in words for its user and for the server's log.
constexpr std::string_view reason_for(JoinVerdict verdict) {
  switch (verdict) {
    case JoinVerdict::admitted: break;
    case JoinVerdict::needs_password: return "it needs a password";
    case JoinVerdict::wrong_password: return "the password is wrong";
    case JoinVerdict::too_many_guesses:
      return "too many wrong passwords have come from this address; try again in a few seconds";
    case JoinVerdict::busy: return "the server has too many connections";
  }
  return "the server gives no reason";
}

}  // namespace zombs::network
