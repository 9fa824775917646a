#pragma once

// Standard input and output below the C library's buffers, and waiting for them and for sockets.

#include <chrono>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace zombs {

inline constexpr int standard_input = 0;
inline constexpr int no_stream = -1;

struct AwaitedStream {
  int number = no_stream;
  bool to_read = false;
  bool to_write = false;
  bool is_ready = false;  ///< It is also when the other end has gone.
};

/// Marks those that are ready, as soon as one is. False if none was in time.
bool wait_for_any(std::span<AwaitedStream> streams, std::chrono::milliseconds patience);

/// What has come on standard input, for which it waits if nothing has. None at the end.
std::optional<std::string> read_some_input();
bool input_is_terminal();

/// False once standard output is a pipe that nobody reads any more. A command that may go on for
/// long without printing asks this, so that it ends with the rest of its pipeline.
bool output_has_reader();

/// Whether standard error is a terminal or a pipe. A desktop's menu gives it a log that nobody
/// reads.
bool errors_are_watched();

/// Puts the null device in the place of each standard stream that is closed. Otherwise the next
/// file to be opened would get that number, and with it all that is printed.
void fill_closed_streams();

bool is_standard_output(const std::filesystem::path& path);
bool is_standard_error(const std::filesystem::path& path);

/// Leaves standard output to a file that is being written there. From now on what is printed goes
/// to standard error, or nowhere if that is the same stream.
void vacate_standard_output();

}  // namespace zombs
