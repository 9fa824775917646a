#pragma once

// Opens the sockets that CAF then takes over. Its own functions for this wait minutes for a host
// that is down, and do not say why they fail.

#include <chrono>
#include <cstdint>
#include <string>

namespace zombs {

struct TcpAddress {
  std::string host;  ///< A name or a number.
  std::uint16_t port = 0;

  /// From `host:port` or `[host]:port`. Throws BadInput.
  static TcpAddress parse(const std::string& text);
  std::string text() const;
};

/// Returns the descriptor. Port 0 is replaced by a free one. Throws BadInput.
int listen_on_tcp(TcpAddress& address);

/// Returns the descriptor, after trying for as long as `patience` if need be. Throws BadInput.
int dial_tcp(const TcpAddress& address, std::chrono::seconds patience);

/// Has the kernel break a connection whose other machine has gone without a word. Silence alone
/// would not show that, since a game may be paused for hours.
void watch_for_dead_peer(int socket);

}  // namespace zombs
