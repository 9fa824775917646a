#pragma once

// Unix sockets that never block, for scripts on the same machine.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "messages/system/descriptor.hpp"

namespace zombs {

/// One end of a connection that carries lines, with what has not yet gone either way.
class LineSocket {
public:
  static constexpr std::size_t longest_line = 65536;

  explicit LineSocket(Descriptor descriptor) : descriptor_(std::move(descriptor)) {}

  /// None if nobody listens there yet. Throws BadInput if nobody ever could, or not for us.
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
  /// It takes the place of one that a dead game left, and of no other file. Throws BadInput.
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

}  // namespace zombs
