#include "tools/cli/commands/join.hpp"

#include <spdlog/spdlog.h>

#include "messages/codec/json.hpp"
#include "messages/system/interrupt.hpp"
#include "render/main_loop.hpp"

namespace zombs {
namespace {

void play_unseen(Connection& connection) {
  while (connection.is_open() && !was_interrupted()) {
    wait_while([&] { return connection.is_open() && !connection.welcome(); });
    if (const std::optional<Welcome> welcome = connection.welcome()) {
      Connection::Playing playing(connection, *welcome, nullptr);
      wait_while([&] { return playing.goes_on(); });
    }
  }
}

void report(Connection& connection, bool json) {
  if (const std::string farewell = connection.farewell(); !farewell.empty())
    spdlog::info("{}", farewell);
  const Stay stay = connection.stay();
  if (json) return fmt::print("{}\n", to_json(stay));
  if (stay.ticks == 0) return;
  print_scores(stay.scores);
  fmt::print("{} after {} ticks as {}: ping {} ms, {:.1f} KB/s in, {:.1f} KB/s out\n",
             name_of(stay.outcome), stay.ticks, stay.player.text(), stay.ping_ms,
             stay.bytes_in_a_second / 1e3, stay.bytes_out_a_second / 1e3);
}

}  // namespace

ExitStatus run(const JoinOptions& options, const Invocation& invocation) {
  catch_interrupts();
  survive_broken_pipes();
  const ScreenLink screen;
  if (!screen.is_up() && !options.terms.autopilot && !options.terms.ticks)
    throw BadInput("join", "there is no display; without one it needs --autopilot or --ticks");
  if (!screen.is_up() && options.screenshot.empty()) {
    Runtime runtime(1);
    Connection connection(options.terms, runtime);
    play_unseen(connection);
    report(connection, invocation.json);
    return ExitStatus::success;
  }
  Sitting sitting(options.window, {}, invocation, !screen.is_up());
  std::optional<GameChoice> next;
  {
    std::optional<Connection> connection(std::in_place, options.terms, sitting.runtime());
    const ShutdownStep without_display([&] {
      report(*connection, invocation.json);
      connection.reset();
      Sitting::refuse_screenshot(options.screenshot);
    });
    next = sitting.play_online(*connection, options.terms.autopilot, options.screenshot);
    if (!next) report(*connection, invocation.json);
  }
  sitting.go_on_to(next);
  return ExitStatus::success;
}

}  // namespace zombs
