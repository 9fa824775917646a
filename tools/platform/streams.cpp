#include "tools/platform/streams.hpp"

#include <array>
#include <cerrno>
#include <vector>

#include <poll.h>
#include <unistd.h>

namespace zombs {

bool wait_for_any(std::span<AwaitedStream> streams, std::chrono::milliseconds patience) {
  std::vector<pollfd> polled;
  for (const AwaitedStream& stream : streams) {
    const int events = (stream.to_read ? POLLIN : 0) | (stream.to_write ? POLLOUT : 0);
    polled.push_back({stream.number, static_cast<short>(events), 0});
  }
  const int ready = poll(polled.data(), polled.size(), static_cast<int>(patience.count()));
  for (std::size_t i = 0; i < streams.size(); ++i) streams[i].is_ready = polled[i].revents != 0;
  return ready > 0;
}

std::optional<std::string> read_some_input() {
  std::array<char, 16384> chunk;
  const ssize_t count = ::read(STDIN_FILENO, chunk.data(), chunk.size());
  if (count > 0) return std::string(chunk.data(), count);
  if (count < 0 && errno == EINTR) return "";
  return std::nullopt;
}

bool input_is_terminal() {
  return isatty(STDIN_FILENO) != 0;
}

bool output_has_reader() {
  pollfd output{STDOUT_FILENO, 0, 0};
  return poll(&output, 1, 0) <= 0;
}

}  // namespace zombs
