#pragma once

// Stream sockets: local ones for scripts, and TCP for workers. Players' datagrams are ENet's.
//
// CAF carries the workers' traffic, but its own functions do not open their sockets: they wait
// minutes for a host that is down, and do not say why they fail.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "messages/system/streams.hpp"

namespace zombs::system {

/// One end of a local connection that carries lines. It buffers both ways, and never blocks.
class LineSocket {
public:
  static constexpr std::size_t longest_line = 65536;

  explicit LineSocket(Descriptor descriptor) : descriptor_(std::move(descriptor)) {}

  /// None if nobody listens there yet. Throws BadInput for any other failure.
  static std::optional<LineSocket> connect(const std::filesystem::path& path);

  int number() const { return descriptor_.number(); }

  /// The next whole line, if it has come. One that is too long is cut to one byte over the limit.
  std::optional<std::string> next_line(std::size_t longest = longest_line);
  /// The other end will send no more, and all that it sent has been taken.
  bool has_ended() const { return has_ended_ && received_.empty(); }

  void send(std::string_view bytes) { unsent_ += bytes; }
  /// Sends as much as goes without waiting.
  void flush();
  std::size_t unsent_bytes() const { return unsent_.size(); }
  /// The other end takes no more.
  bool is_broken() const { return is_broken_; }
  void finish_sending();

private:
  bool receive();

  Descriptor descriptor_;
  std::string received_;
  std::string unsent_;
  bool has_ended_ = false;
  bool is_broken_ = false;
};

/// A socket file that only its owner can use. It is removed again with this object.
class ListeningSocket {
public:
  /// It replaces a socket that a dead game has left, but no other file. Throws BadInput.
  explicit ListeningSocket(std::filesystem::path path);
  ListeningSocket(const ListeningSocket&) = delete;
  ListeningSocket& operator=(const ListeningSocket&) = delete;
  ~ListeningSocket();

  int number() const { return descriptor_.number(); }
  std::optional<LineSocket> accept() const;

private:
  std::filesystem::path path_;
  Descriptor descriptor_;
};

struct TcpAddress {
  std::string host;  ///< A name, or an IPv4 or IPv6 address.
  std::uint16_t port = 0;

  /// From `host:port` or `[host]:port`. Throws BadInput.
  static TcpAddress parse(const std::string& text);
  std::string text() const;
};

/// Port 0 is replaced by a free one. Throws BadInput.
Descriptor listen_on_tcp(TcpAddress& address);

/// Tries again and again, for as long as `patience`. Throws BadInput.
Descriptor connect_to_tcp(const TcpAddress& address, std::chrono::seconds patience);

/// Has the kernel break the connection if the other machine vanishes. A time-out of our own could
/// not tell that from a game that is paused for hours.
void watch_for_dead_peer(int socket);

}  // namespace zombs::system
