#include "messages/system/streams.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "messages/system/files.hpp"

namespace zombs::system {

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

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

bool errors_are_watched() {
  struct stat status{};
  return isatty(STDERR_FILENO) != 0 ||
         (fstat(STDERR_FILENO, &status) == 0 && S_ISFIFO(status.st_mode));
}

void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // `open` takes the lowest free number. Printing to a closed output must still fail, so that
    // one is opened for reading.
    if (fcntl(stream, F_GETFD) < 0)
      open(null_device, stream == STDERR_FILENO ? O_WRONLY : O_RDONLY);
  }
}

bool is_standard_output(const std::filesystem::path& path) {
  return is_same_file(path, "/dev/stdout");
}

bool is_standard_error(const std::filesystem::path& path) {
  return is_same_file(path, "/dev/stderr");
}

void vacate_standard_output() {
  // The file is written through a descriptor of its own. Without this, whatever the shell runs
  // next would write over its beginning.
  fcntl(STDOUT_FILENO, F_SETFL, fcntl(STDOUT_FILENO, F_GETFL) | O_APPEND);
  // The descriptor stays, since `/dev/stdout` has to go on leading to it.
  stdout = is_standard_error("/dev/stdout") ? std::fopen(null_device, "we") : stderr;
}

}  // namespace zombs::system
