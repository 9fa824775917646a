#include <spdlog/spdlog.h>

#include "actors/app/application.hpp"
#include "messages/codec/json.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/commands/game_commands.hpp"
#include "tools/cli/commands/windowed_commands.hpp"

namespace zombs::cli {

void print_client_summary(const app::RemoteGame& game, bool json) {
  if (const std::string close_reason = game.close_reason(); !close_reason.empty())
    spdlog::info("{}", close_reason);
  const app::ClientSummary summary = game.summary();
  if (json) return fmt::print("{}\n", to_json(summary));
  if (summary.ticks == 0) return;
  app::print_scores(summary.scores);
  fmt::print("{} after {} ticks as {}: ping {} ms, {:.1f} KB/s in, {:.1f} KB/s out\n",
             name_of(summary.outcome), summary.ticks, summary.player.text(), summary.ping_ms,
             summary.bytes_in_a_second / 1e3, summary.bytes_out_a_second / 1e3);
}

ExitStatus run(const JoinOptions& options, const Invocation& invocation) {
  system::catch_interrupts();
  system::survive_broken_pipes();
  const bool has_screen = invocation.windowed != nullptr && invocation.windowed->has_screen();
  if (!has_screen && !options.client.autopilot && !options.client.ticks) {
    if (invocation.windowed == nullptr) refuse_window("join without --autopilot or --ticks");
    throw BadInput("join", "there is no display; without one it needs --autopilot or --ticks");
  }
  if (has_screen || !options.screenshot.empty()) {
    invocation.windowed_for("--screenshot").join(options, invocation);
    return ExitStatus::success;
  }
  bus::Runtime runtime(1);
  app::RemoteGame game(options.client, runtime);
  while (game.begin_next()) app::Application(game, app::Pace::real_time).run();
  print_client_summary(game, invocation.json);
  return ExitStatus::success;
}

}  // namespace zombs::cli
