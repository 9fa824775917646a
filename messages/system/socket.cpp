#include "messages/system/socket.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "messages/codec/bad_input.hpp"

namespace zombs {
namespace {

[[noreturn]] void fail_on_socket(const std::filesystem::path& path, std::string_view doing) {
  throw BadInput(path.string(),
                 fmt::format("{}: {}", doing, std::generic_category().message(errno)));
}

Descriptor new_socket(const std::filesystem::path& path) {
  Descriptor made(socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  if (made.number() < 0) fail_on_socket(path, "there is no socket to be had");
  return made;
}

/// Calls `bind` or `connect`, and returns whether it worked.
bool call_with_path(int (*call)(int, const sockaddr*, socklen_t), const Descriptor& socket,
                    const std::filesystem::path& path) {
  sockaddr_un address{.sun_family = AF_UNIX};
  if (path.empty() || path.native().size() >= sizeof address.sun_path) {
    throw BadInput(path.string(), fmt::format("a socket's path must have 1 to {} bytes",
                                              sizeof address.sun_path - 1));
  }
  path.native().copy(address.sun_path, sizeof address.sun_path);
  return call(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

}  // namespace

std::optional<LineSocket> LineSocket::connect(const std::filesystem::path& path) {
  Descriptor socket = new_socket(path);
  if (call_with_path(::connect, socket, path)) return LineSocket(std::move(socket));
  if (errno == ENOENT || errno == ECONNREFUSED) return std::nullopt;
  fail_on_socket(path, "cannot be connected to");
}

bool LineSocket::receive() {
  std::array<char, 16384> chunk;
  const ssize_t count = has_ended_ ? 0 : recv(number(), chunk.data(), chunk.size(), 0);
  if (count > 0) received_.append(chunk.data(), count);
  has_ended_ = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
  return count > 0;
}

std::optional<std::string> LineSocket::next_line(std::size_t longest) {
  // An endless line must not keep the caller here.
  constexpr int most_reads = 64;
  std::size_t end = received_.find('\n');
  for (int reads = 0; end == std::string::npos && reads < most_reads; ++reads) {
    if (received_.size() > longest) received_.resize(longest + 1);
    const std::size_t searched = received_.size();
    if (!receive()) break;
    end = received_.find('\n', searched);
  }
  if (end == std::string::npos && (!has_ended_ || received_.empty())) return std::nullopt;
  std::string line = received_.substr(0, std::min(end, longest + 1));
  received_.erase(0, end == std::string::npos ? end : end + 1);
  return line;
}

void LineSocket::flush() {
  const ssize_t count = ::send(number(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  if (count > 0) unsent_.erase(0, count);
  if (count < 0 && errno != EAGAIN && errno != EINTR) {
    is_broken_ = true;
    unsent_.clear();
  }
}

void LineSocket::finish_sending() {
  flush();
  shutdown(number(), SHUT_WR);
}

ListeningSocket::ListeningSocket(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(new_socket(path_)) {
  constexpr int most_waiting = 16;
  std::error_code unreadable;
  if (std::filesystem::exists(std::filesystem::symlink_status(path_, unreadable))) {
    if (!std::filesystem::is_socket(path_, unreadable))
      throw BadInput(path_.string(), "is there, and is not a socket");
    if (LineSocket::connect(path_)) throw BadInput(path_.string(), "another game listens there");
    std::filesystem::remove(path_, unreadable);
  }
  // The file is made with the socket's mode, so there is no moment in which others could open it.
  if (fchmod(number(), S_IRUSR | S_IWUSR) != 0 || !call_with_path(bind, descriptor_, path_) ||
      listen(number(), most_waiting) != 0) {
    fail_on_socket(path_, "cannot be listened on");
  }
}

ListeningSocket::~ListeningSocket() {
  unlink(path_.c_str());
}

std::optional<LineSocket> ListeningSocket::accept() const {
  Descriptor client(accept4(number(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
  ucred peer{};
  socklen_t size = sizeof peer;
  if (client.number() < 0 ||
      getsockopt(client.number(), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 ||
      peer.uid != geteuid()) {
    return std::nullopt;
  }
  return LineSocket(std::move(client));
}

}  // namespace zombs
