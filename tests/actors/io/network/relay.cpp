// A bad network on loopback: relay SERVER_PORT [CAPTURE]. It prints its own port, and then passes
// UDP both ways with a round trip of 100 ms, jitter that reorders, and 5% loss, until it is killed.
// With CAPTURE it also writes every datagram to that file, sends a copy with one bit changed ahead
// of it, and replays it later.

#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <map>
#include <random>
#include <string>
#include <vector>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

namespace {

using Clock = std::chrono::steady_clock;

sockaddr_in on_loopback(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

sockaddr* as_any(sockaddr_in& address) {
  return reinterpret_cast<sockaddr*>(&address);
}

int open_socket() {
  const int number = socket(AF_INET, SOCK_DGRAM, 0);
  sockaddr_in own = on_loopback(0);
  if (number < 0 || bind(number, as_any(own), sizeof own) != 0) {
    std::perror("relay");
    std::exit(1);
  }
  return number;
}

class Relay {
public:
  Relay(std::uint16_t server_port, const char* capture)
      : sockets_{{open_socket(), POLLIN}}, ports_{server_port}, capture_(capture) {}

  std::uint16_t port() const {
    sockaddr_in own{};
    socklen_t size = sizeof own;
    getsockname(sockets_[0].fd, as_any(own), &size);
    return ntohs(own.sin_port);
  }

  void work() {
    poll(sockets_.data(), sockets_.size(), 1);
    for (std::size_t i = 0; i < sockets_.size(); ++i) {
      if ((sockets_[i].revents & POLLIN) != 0) receive(i);
    }
    for (; !held_.empty() && held_.begin()->first <= Clock::now(); held_.erase(held_.begin())) {
      const Datagram& due = held_.begin()->second;
      sockaddr_in to = on_loopback(due.port);
      sendto(due.socket, due.bytes.data(), due.bytes.size(), 0, as_any(to), sizeof to);
    }
  }

private:
  struct Datagram {
    int socket = 0;
    std::uint16_t port = 0;
    std::string bytes;
  };

  void receive(std::size_t index) {
    std::array<char, 4096> bytes{};
    sockaddr_in from{};
    socklen_t size = sizeof from;
    const ssize_t count =
        recvfrom(sockets_[index].fd, bytes.data(), bytes.size(), 0, as_any(from), &size);
    if (count < 0 || chance_() % 100 < 5) return;
    const auto due = Clock::now() + std::chrono::milliseconds(40 + chance_() % 21);
    Datagram datagram{sockets_[index == 0 ? client_at(ntohs(from.sin_port)) : 0].fd, ports_[index],
                      std::string(bytes.data(), count)};
    held_.emplace(due, datagram);
    if (!capture_.is_open() || count == 0) return;
    capture_ << datagram.bytes << std::flush;
    held_.emplace(due + std::chrono::milliseconds(chance_() % 1000), datagram);
    char& byte = datagram.bytes[chance_() % count];
    byte = static_cast<char>(byte ^ 1 << chance_() % 8);
    held_.emplace(due - std::chrono::milliseconds(1), datagram);
  }

  std::size_t client_at(std::uint16_t port) {
    for (std::size_t i = 1; i < ports_.size(); ++i) {
      if (ports_[i] == port) return i;
    }
    sockets_.push_back({open_socket(), POLLIN});
    ports_.push_back(port);
    return ports_.size() - 1;
  }

  // The first socket faces the clients. Each has another, which faces the server. What a socket
  // receives goes to the port beside it.
  std::vector<pollfd> sockets_;
  std::vector<std::uint16_t> ports_;
  std::multimap<Clock::time_point, Datagram> held_;
  std::ofstream capture_;
  std::mt19937 chance_{1};
};

}  // namespace

int main(int count, char** arguments) {
  if (count != 2 && count != 3) return 2;
  Relay relay(static_cast<std::uint16_t>(std::atoi(arguments[1])), count == 3 ? arguments[2] : "");
  std::printf("%d\n", relay.port());
  std::fflush(stdout);
  for (;;) relay.work();
}
