#pragma once

// Open files and sockets by their numbers, and the standard streams below the C library's buffers.

#include <chrono>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace zombs::system {

inline constexpr int standard_input = 0;
inline constexpr int no_stream = -1;

/// Owns an open file or socket.
class Descriptor {
public:
  explicit Descriptor(int number = no_stream) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }
  /// Leaves it to the caller to close.
  int release() { return std::exchange(number_, no_stream); }

private:
  int number_;
};

struct AwaitedStream {
  int number = no_stream;
  bool to_read = false;
  bool to_write = false;
  bool is_ready = false;  ///< This is also set when the other end has gone.
};

/// Waits until a stream is ready, and marks all that are. Returns false if none was in time.
bool wait_for_any(std::span<AwaitedStream> streams, std::chrono::milliseconds patience);

/// Waits for bytes on standard input, and returns those that have come. None at its end.
std::optional<std::string> read_some_input();
bool input_is_terminal();

/// False once standard output is a pipe that nobody reads any more. A command that may go on for
/// long without printing asks this, so that it ends with the rest of its pipeline.
bool output_has_reader();

/// Whether standard error is a terminal or a pipe. When a desktop's menu starts the program, it is
/// a log that nobody reads.
bool errors_are_watched();

/// Puts the null device in the place of each standard stream that is closed. Otherwise the next
/// file to be opened would get that number, and with it all that is printed.
void fill_closed_streams();

bool is_standard_output(const std::filesystem::path& path);
bool is_standard_error(const std::filesystem::path& path);

/// Leaves standard output to a file that is being written there. From now on what is printed goes
/// to standard error, or nowhere if that is the same stream.
void vacate_standard_output();

}  // namespace zombs::system
