#include "actors/bus/workers/tcp.hpp"

#include <cerrno>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <system_error>
#include <thread>

#include <fmt/core.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include "messages/codec/bad_input.hpp"
#include "messages/codec/number.hpp"

namespace zombs {
namespace {

template <class T>
void set_socket_option(int socket, int level, int option, T value) {
  if (setsockopt(socket, level, option, &value, sizeof value) != 0) {
    throw std::system_error(errno, std::generic_category(), "setsockopt");
  }
}

/// A socket for the first of the host's addresses that `attach` succeeds with. If there is none,
/// `errno` tells why.
std::optional<int> open_socket(const TcpAddress& address,
                               const std::function<bool(int, const addrinfo&)>& attach) {
  const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  const std::string port = std::to_string(address.port);
  if (const int error = getaddrinfo(address.host.c_str(), port.c_str(), &hints, &found)) {
    throw BadInput(address.text(), fmt::format("the host is unknown: {}", gai_strerror(error)));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
    const int opened = socket(each->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (opened < 0) continue;
    if (attach(opened, *each)) return opened;
    const int reason = errno;
    close(opened);
    errno = reason;
  }
  return std::nullopt;
}

}  // namespace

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

int listen_on_tcp(TcpAddress& address) {
  const std::optional<int> opened = open_socket(address, [](int socket, const addrinfo& local) {
    // Or the last game's connections would hold the port for a minute.
    set_socket_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
    return bind(socket, local.ai_addr, local.ai_addrlen) == 0 && listen(socket, SOMAXCONN) == 0;
  });
  sockaddr_in6 bound{};  // An IPv4 address is shorter, and has its port in the same place.
  socklen_t size = sizeof bound;
  if (!opened || getsockname(*opened, reinterpret_cast<sockaddr*>(&bound), &size) != 0) {
    const std::string reason = std::generic_category().message(errno);
    throw BadInput(address.text(), "cannot be listened on: " + reason);
  }
  address.port = ntohs(bound.sin6_port);
  return *opened;
}

int dial_tcp(const TcpAddress& address, std::chrono::seconds patience) {
  constexpr std::chrono::milliseconds pause(50);
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (;; std::this_thread::sleep_for(pause)) {
    const std::optional<int> opened = open_socket(address, [&](int socket, const addrinfo& peer) {
      set_socket_option(socket, SOL_SOCKET, SO_SNDTIMEO, timeval{.tv_sec = patience.count()});
      return connect(socket, peer.ai_addr, peer.ai_addrlen) == 0;
    });
    if (opened) return *opened;
    const int reason = errno == EINPROGRESS ? ETIMEDOUT : errno;
    if (std::chrono::steady_clock::now() < deadline) continue;
    throw BadInput(address.text(),
                   fmt::format("no game could be reached there in {} s: {}", patience.count(),
                               std::generic_category().message(reason)));
  }
}

void watch_for_dead_peer(int socket) {
  constexpr int seconds_between_probes = 5;
  constexpr int milliseconds_to_give_up = 20'000;
  set_socket_option(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, seconds_between_probes);
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, seconds_between_probes);
  set_socket_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, milliseconds_to_give_up);
}

}  // namespace zombs
