#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace zombs::network {

/// An IPv4 address and a UDP port.
struct Endpoint {
  std::uint32_t host = 0;  ///< In the network's byte order.
  std::uint16_t port = 0;

  /// Of `HOST` or `HOST:PORT`. It may wait for a name to be looked up. Throws BadInput.
  static Endpoint named(const std::string& text, std::uint16_t usual_port);

  std::string text() const;
  auto operator<=>(const Endpoint&) const = default;
};

}  // namespace zombs::network
