#include <algorithm>
#include <array>
#include <chrono>
#include <thread>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/files.hpp"
#include "messages/system/interrupt.hpp"
#include "messages/system/socket.hpp"
#include "messages/system/streams.hpp"
#include "tools/cli/commands/log_commands.hpp"
#include "tools/trace/printers.hpp"

namespace zombs::cli {
namespace {

system::LineSocket connect_to_game(const InjectOptions& options) {
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::seconds(options.wait_seconds);
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
    if (std::optional<system::LineSocket> game = system::LineSocket::connect(options.socket))
      return *std::move(game);
    if (std::chrono::steady_clock::now() >= deadline) {
      throw BadInput(options.socket.string(), "no game listens there; start one with --listen");
    }
  }
}

std::string control_line(std::string_view control, Value details = {Value::Shape::table}) {
  details.set("control", to_value(control));
  return to_json(details) + "\n";
}

/// Sends the lines of standard input, with those that the flags stand for before and after them,
/// and prints what comes back.
class ScriptSession {
public:
  ScriptSession(const InjectOptions& options, bool json)
      : options_(options), json_(json), game_(connect_to_game(options)) {
    if (options.pause || options.step) send(control_line("pause"));
    if (options.follow || options.step) send(control_line("print", to_value(options.filter)));
    lines_before_ = lines_sent_;
    // Somebody at a terminal who has given such flags does not mean to type lines as well.
    if (system::input_is_terminal() && (lines_sent_ > 0 || options.resume)) end_input();
  }

  ExitStatus run() {
    while (!game_.has_ended() && !system::was_interrupted() && system::output_has_reader()) {
      const bool has_unsent = game_.unsent_bytes() > 0;
      if (!reads_input_ && !has_unsent && !std::exchange(has_finished_, true))
        game_.finish_sending();
      std::array<system::AwaitedStream, 2> streams{
          {{.number = reads_input_ && !has_unsent ? system::standard_input : system::no_stream,
            .to_read = true},
           {.number = game_.number(), .to_read = true, .to_write = has_unsent}}};
      system::wait_for_any(streams, std::chrono::milliseconds(100));
      if (streams[0].is_ready) read_input();
      if (game_.unsent_bytes() > 0) game_.flush();
      while (const auto line = game_.next_line(64 * system::mebibyte)) show(*line);
      std::fflush(stdout);
    }
    if (game_.has_ended() && lines_answered_ < lines_sent_) {
      throw BadInput(options_.socket.string(),
                     "the game ended before it had done all that was asked");
    }
    return has_bad_line_ ? ExitStatus::bad_input : ExitStatus::success;
  }

private:
  /// Blank lines get no answer, so they are not waited for.
  void send(std::string_view bytes) {
    game_.send(bytes);
    for (const char letter : bytes) {
      if (letter != ' ' && letter != '\t' && letter != '\r' && letter != '\n')
        lines_sent_ = line_ends_ + 1;
      line_ends_ += letter == '\n' ? 1 : 0;
    }
  }

  void read_input() {
    const std::optional<std::string> input = system::read_some_input();
    input ? send(*input) : end_input();
  }

  void end_input() {
    reads_input_ = false;
    send("\n");
    last_own_line_ = line_ends_;
    Value steps{Value::Shape::table};
    steps.set("ticks", to_value(options_.step));
    if (options_.step) send(control_line("step", steps));
    // The game keeps a script that listens for as long as it runs.
    if (options_.step && options_.resume && !options_.follow) send(control_line("quiet"));
    if (options_.resume) send(control_line("resume"));
  }

  void show(const std::string& line) {
    Value answer = parse_json(line, options_.socket.string());
    Value* number = answer.find("line");
    if (number == nullptr) {
      return fmt::print(
          "{}\n", json_ ? line : trace::line_for_people(decode<storage::RecordedMessage>(answer)));
    }
    lines_answered_ = number->integer;
    const bool is_users =
        number->integer > lines_before_ && (reads_input_ || number->integer <= last_own_line_);
    number->integer -= lines_before_;
    if (const Value* error = answer.find("error")) {
      has_bad_line_ = true;
      const std::string place =
          is_users ? fmt::format("standard input:{}", number->integer) : options_.socket.string();
      fmt::print(stderr, "zombs: {}\n", located(place, {}, error->as_text()));
    }
    if (is_users && json_) return fmt::print("{}\n", to_json(answer));
    if (const Value* state = answer.find("state")) fmt::print("{}\n", to_json(*state));
  }

  const InjectOptions& options_;
  bool json_;
  system::LineSocket game_;
  bool reads_input_ = true;
  bool has_finished_ = false;
  bool has_bad_line_ = false;
  // Lines are counted as the game counts them.
  std::int64_t line_ends_ = 0;
  std::int64_t lines_sent_ = 0;
  std::int64_t lines_before_ = 0;
  std::int64_t last_own_line_ = 0;
  std::int64_t lines_answered_ = 0;
};

}  // namespace

ExitStatus run(const InjectOptions& options, const Invocation& invocation) {
  // Checked here too, so that a typing error leaves the game as it was.
  const remote::MessageFilter checked(options.filter);
  ScriptSession session(options, invocation.json);
  system::catch_interrupts();
  return session.run();
}

}  // namespace zombs::cli
