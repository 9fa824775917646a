#include "tools/cli/commands/replay.hpp"

#include <spdlog/spdlog.h>

#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/interrupt.hpp"
#include "render/main_loop.hpp"
#include "tools/trace/verification.hpp"

namespace zombs {
namespace {

ExitStatus verify_recording(const ReplayOptions& options, const Invocation& invocation) {
  Recording recording(find_recording(options.recording));
  Runtime runtime(invocation.threads);
  Replayer replayer(runtime, recording, recording.setting(*invocation.data.rules()));
  const std::optional<Difference> difference = verify(replayer);
  recording.warn_if_cut_off();
  const Summary summary = replayer.bus().keyframe().summary();
  if (!difference) {
    print_summary(summary, invocation.json);
    return ExitStatus::success;
  }
  if (!recording.is_of_this_build()) {
    spdlog::warn("{}", located(recording.name(), {},
                               fmt::format("was made by other rules code (build {}; this is {}). "
                                           "Only that build is sure to play it the same",
                                           recording.header().at("build").text, build_id())));
  }
  Value answer = to_value(summary);
  answer.set("difference", to_value(*difference));
  if (invocation.json) fmt::print("{}\n", to_json(answer));
  fmt::print(stderr, "{}\n",
             located(recording.name(), {}, difference->in_words("the recording", "the replay")));
  return ExitStatus::check_failed;
}

}  // namespace

void watch_recording(const ReplayOptions& options, const Invocation& invocation) {
  Recording recording(find_recording(options.recording));
  const Ticks first = recording.landmarks().beginning().tick + 1;
  const Ticks last = recording.landmarks().last_tick();
  if (last < first) throw BadInput(recording.name(), "has no ticks");
  if (options.tick && (*options.tick < first || *options.tick > last)) {
    throw BadInput(recording.name(),
                   fmt::format("has ticks {} to {}, and not {}", first, last, *options.tick));
  }
  const ScreenLink screen;
  const bool offscreen = !options.screenshot.empty();
  if (!offscreen && !screen.is_up()) {
    throw BadInput("replay", "there is no display; without one it needs --verify or --screenshot");
  }
  catch_interrupts();
  survive_broken_pipes();
  WatchOptions watch{options.tick, {}, options.screenshot, options.record};
  if (!options.inspect.empty()) read(Value::of_text(options.inspect, "--inspect"), watch.inspected);
  MainLoop({options.window, {}, invocation.threads, invocation.json, !screen.is_up()},
           invocation.data)
      .watch(recording, watch);
}

ExitStatus run(const ReplayOptions& options, const Invocation& invocation) {
  if (options.verify) return verify_recording(options, invocation);
  watch_recording(options, invocation);
  return ExitStatus::success;
}

}  // namespace zombs
