#include "tools/cli/commands/join.hpp"

#include <spdlog/spdlog.h>

#include "messages/codec/json.hpp"
#include "messages/system/interrupt.hpp"
#include "render/main_loop.hpp"

namespace zombs {
namespace {

void play_unseen(RemoteGame& game) {
  while (game.begin_next()) {
    Application(game, Pace::real_time).run();
  }
}

void report(const RemoteGame& game, bool json) {
  if (const std::string farewell = game.farewell(); !farewell.empty()) spdlog::info("{}", farewell);
  const ClientSummary summary = game.summary();
  if (json) return fmt::print("{}\n", to_json(summary));
  if (summary.ticks == 0) return;
  print_scores(summary.scores);
  fmt::print("{} after {} ticks as {}: ping {} ms, {:.1f} KB/s in, {:.1f} KB/s out\n",
             name_of(summary.outcome), summary.ticks, summary.player.text(), summary.ping_ms,
             summary.bytes_in_a_second / 1e3, summary.bytes_out_a_second / 1e3);
}

}  // namespace

ExitStatus run(const JoinOptions& options, const Invocation& invocation) {
  catch_interrupts();
  survive_broken_pipes();
  const ScreenLink screen;
  if (!screen.is_up() && !options.client.autopilot && !options.client.ticks)
    throw BadInput("join", "there is no display; without one it needs --autopilot or --ticks");
  if (!screen.is_up() && options.screenshot.empty()) {
    Runtime runtime(1);
    RemoteGame game(options.client, runtime);
    play_unseen(game);
    report(game, invocation.json);
    return ExitStatus::success;
  }
  MainLoop({options.window, {}, invocation.threads, invocation.json, !screen.is_up()},
           invocation.data)
      .join(options.client, options.screenshot,
            [&](const RemoteGame& game) { report(game, invocation.json); });
  return ExitStatus::success;
}

}  // namespace zombs
