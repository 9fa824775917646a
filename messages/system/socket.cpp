#include "messages/system/socket.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <functional>
#include <limits>
#include <system_error>
#include <thread>
#include <vector>

#include <fmt/core.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "messages/text/bad_input.hpp"
#include "messages/text/number.hpp"

namespace zombs::system {
namespace {

/// An address of any family, as the system takes it.
struct SocketAddress {
  SocketAddress(const void* bytes, socklen_t count) : size(count) {
    std::memcpy(&storage, bytes, count);
  }
  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&storage); }

  sockaddr_storage storage{};
  socklen_t size;
};

std::vector<SocketAddress> socket_addresses(const std::filesystem::path& path) {
  sockaddr_un address{.sun_family = AF_UNIX};
  if (path.empty() || path.native().size() >= sizeof address.sun_path) {
    throw BadInput(path.string(), fmt::format("a socket's path must have 1 to {} bytes",
                                              sizeof address.sun_path - 1));
  }
  path.native().copy(address.sun_path, sizeof address.sun_path);
  return {SocketAddress(&address, sizeof address)};
}

std::vector<SocketAddress> socket_addresses(const TcpAddress& address) {
  const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  const std::string port = std::to_string(address.port);
  if (const int error = getaddrinfo(address.host.c_str(), port.c_str(), &hints, &found))
    throw BadInput(address.text(), fmt::format("the host is unknown: {}", gai_strerror(error)));
  std::vector<SocketAddress> addresses;
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next)
    addresses.emplace_back(each->ai_addr, each->ai_addrlen);
  freeaddrinfo(found);
  return addresses;
}

template <class T>
bool set_socket_option(int socket, int level, int option, T value) {
  return setsockopt(socket, level, option, &value, sizeof value) == 0;
}

struct OpenedSocket {
  Descriptor descriptor;
  std::error_code error;  ///< Why the last address failed, if all did.
};

/// Opens a socket for the first of the addresses with which `attach` succeeds.
OpenedSocket open_socket(const std::vector<SocketAddress>& addresses, int flags,
                         const std::function<bool(int, const SocketAddress&)>& attach) {
  std::error_code error;
  for (const SocketAddress& address : addresses) {
    Descriptor opened(socket(address.get()->sa_family, SOCK_STREAM | SOCK_CLOEXEC | flags, 0));
    if (opened.is_open() && attach(opened.number(), address)) return {std::move(opened)};
    error.assign(errno, std::generic_category());
  }
  return {Descriptor(), error};
}

bool connect_socket(int socket, const SocketAddress& address) {
  return connect(socket, address.get(), address.size) == 0;
}

/// `prepare` is called before the socket is bound. Throws BadInput, which names `name`.
Descriptor listen_at(const std::vector<SocketAddress>& addresses, std::string_view name,
                     bool (*prepare)(int socket)) {
  OpenedSocket opened =
      open_socket(addresses, SOCK_NONBLOCK, [&](int socket, const SocketAddress& address) {
        return prepare(socket) && bind(socket, address.get(), address.size) == 0 &&
               listen(socket, SOMAXCONN) == 0;
      });
  if (opened.error) throw BadInput(name, "cannot be listened on: " + opened.error.message());
  return std::move(opened.descriptor);
}

}  // namespace

std::optional<LineSocket> LineSocket::connect(const std::filesystem::path& path) {
  auto [descriptor, error] = open_socket(socket_addresses(path), SOCK_NONBLOCK, connect_socket);
  if (!error) return LineSocket(std::move(descriptor));
  if (error == std::errc::no_such_file_or_directory || error == std::errc::connection_refused)
    return std::nullopt;
  throw BadInput(path.string(), "cannot be connected to: " + error.message());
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

ListeningSocket::ListeningSocket(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code unreadable;
  if (std::filesystem::exists(std::filesystem::symlink_status(path_, unreadable))) {
    if (!std::filesystem::is_socket(path_, unreadable))
      throw BadInput(path_.string(), "is there, and is not a socket");
    if (LineSocket::connect(path_)) throw BadInput(path_.string(), "another game listens there");
    std::filesystem::remove(path_, unreadable);
  }
  // The file is made with the socket's mode, so there is no moment in which others could open it.
  descriptor_ = listen_at(socket_addresses(path_), path_.string(),
                          [](int socket) { return fchmod(socket, S_IRUSR | S_IWUSR) == 0; });
}

ListeningSocket::~ListeningSocket() {
  unlink(path_.c_str());
}

std::optional<LineSocket> ListeningSocket::accept() const {
  Descriptor client(accept4(number(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
  ucred peer{};
  socklen_t size = sizeof peer;
  if (!client.is_open() ||
      getsockopt(client.number(), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 ||
      peer.uid != geteuid()) {
    return std::nullopt;
  }
  return LineSocket(std::move(client));
}

TcpAddress TcpAddress::parse(const std::string& text) {
  const std::size_t colon = text.rfind(':');
  std::string host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const auto port = parse_number<std::uint16_t>(std::string_view(text).substr(colon + 1), 1,
                                                std::numeric_limits<std::uint16_t>::max());
  if (colon == std::string::npos || host.empty() || !port) {
    throw BadInput(text, "is not HOST:PORT, with a port from 1 to 65535");
  }
  return {host, *port};
}

std::string TcpAddress::text() const {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return fmt::format("{}:{}", is_ipv6 ? "[" + host + "]" : host, port);
}

Descriptor listen_on_tcp(TcpAddress& address) {
  Descriptor listener = listen_at(socket_addresses(address), address.text(), [](int socket) {
    // Without this, the last game's connections would hold the port for a minute.
    return set_socket_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
  });
  sockaddr_in6 bound{};  // An IPv4 address is shorter, and has its port in the same place.
  socklen_t size = sizeof bound;
  if (getsockname(listener.number(), reinterpret_cast<sockaddr*>(&bound), &size) != 0)
    throw std::system_error(errno, std::generic_category(), "finding a socket's port");
  address.port = ntohs(bound.sin6_port);
  return listener;
}

Descriptor connect_to_tcp(const TcpAddress& address, std::chrono::seconds patience) {
  constexpr std::chrono::milliseconds pause(50);
  const auto connect_in_time = [&](int socket, const SocketAddress& peer) {
    return set_socket_option(socket, SOL_SOCKET, SO_SNDTIMEO,
                             timeval{.tv_sec = patience.count()}) &&
           connect_socket(socket, peer);
  };
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (;; std::this_thread::sleep_for(pause)) {
    auto [descriptor, error] = open_socket(socket_addresses(address), 0, connect_in_time);
    if (!error) return std::move(descriptor);
    if (std::chrono::steady_clock::now() < deadline) continue;
    if (error == std::errc::operation_in_progress) error = make_error_code(std::errc::timed_out);
    throw BadInput(address.text(), fmt::format("no game could be reached there in {} s: {}",
                                               patience.count(), error.message()));
  }
}

void watch_for_dead_peer(int socket) {
  constexpr int seconds_between_probes = 5;
  constexpr int milliseconds_to_give_up = 20'000;
  if (!set_socket_option(socket, SOL_SOCKET, SO_KEEPALIVE, 1) ||
      !set_socket_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, seconds_between_probes) ||
      !set_socket_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, seconds_between_probes) ||
      !set_socket_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, milliseconds_to_give_up)) {
    throw std::system_error(errno, std::generic_category(), "watching a connection");
  }
}

}  // namespace zombs::system
