#include "tools/cli/commands/replay.hpp"

#include <spdlog/spdlog.h>

#include "actors/app/pacer.hpp"
#include "actors/io/audio_mixer/mixer.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/interrupt.hpp"
#include "render/main_loop.hpp"
#include "render/ui/inspector/backstage.hpp"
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

/// Runs a recording for an audience, as the playback's controls say.
class Projector {
public:
  Projector(Replayer& replayer, Runtime& runtime, Backstage& backstage)
      : replayer_(replayer), backstage_(backstage), audience_(runtime) {}

  Audience& audience() { return audience_; }

  /// For each sixtieth of a second.
  void run() {
    Playback& playback = backstage_.playback;
    if (const std::optional<Ticks> tick = playback.take_seek()) seek(*tick);
    for (int due = playback.ticks_due(); due > 0; --due) {
      if (!replayer_.step()) {
        playback.set_paused(true);
        break;
      }
      tell();
    }
    backstage_.probe.look_in(replayer_.bus());
  }

private:
  /// Only the tick itself is seen and heard. Those on the way there are for asking why.
  void seek(Ticks tick) {
    backstage_.probe.forget();
    audience_.jump();
    replayer_.go_to(replayer_.recording().landmarks().before_tick(tick));
    replayer_.seek(tick - 1, [&] { tell_probe(); });
    if (replayer_.step()) tell();
  }

  void tell_probe() {
    // Its messages are in the order of their ids, which fall back after a run of stand-ins.
    const std::span<const Envelope> log = replayer_.log();
    if (!log.empty() && std::exchange(last_id_, log.back().id) >= log.front().id)
      backstage_.probe.forget();
    backstage_.probe.follow(replayer_.bus(), log);
  }

  void tell() {
    backstage_.playback.set_parted(replayer_.has_parted());
    tell_probe();
    audience_.tell(replayer_.log(), replayer_.world());
  }

  Replayer& replayer_;
  Backstage& backstage_;
  Audience audience_;
  MessageId last_id_ = 0;
};

/// Returns whether the viewer wants to take control.
bool show(Replayer& replayer, Sitting& sitting, const ReplayOptions& options,
          const DataFolder& data) {
  Landmarks& landmarks = replayer.recording().landmarks();
  Backstage backstage{.playback = Playback(landmarks.beginning().tick + 1, landmarks.last_tick(),
                                           replayer.recording().is_complete())};
  backstage.playback.seek(options.tick.value_or(0));
  backstage.playback.set_paused(options.tick.has_value());
  const Setting setting = replayer.bus().setting();
  RenderOptions look = sitting.look();
  look.spectate = true;
  if (!options.inspect.empty()) read(Value::of_text(options.inspect, "--inspect"), look.inspected);
  RenderActor render(sitting.display(), setting.floors, setting.rules, look, &backstage);

  std::optional<Mixer> mixer;
  Projector projector(replayer, sitting.runtime(), backstage);
  Attendance& attendance =
      projector.audience().attend(Address(Kind::render), RenderActor::interest());
  if (!options.screenshot.empty()) {
    backstage.playback.set_paused(true);
    projector.run();
    render.follow(attendance);
    save_png(options.screenshot, render.screenshot());
    return false;
  }
  projector.audience().add(mixer.emplace(data.assets(), setting.floors, setting.rules));
  Pacer pacer([&] { return projector.run(), true; });
  while (!was_interrupted() && pacer.is_running()) {
    const Wish wish = render.frame(attendance);
    mixer->set_loudness(sitting.display().settings().loudness);
    pacer.follow(wish);
    if (wish == Wish::take_control) return true;
    if (wish == Wish::quit) break;
  }
  return false;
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
  Sitting sitting(options.window, {}, invocation, !screen.is_up());
  Replayer replayer(sitting.runtime(), recording, recording.setting(*invocation.data.rules()));
  if (!show(replayer, sitting, options, invocation.data)) return;
  sitting.begin_with({{.game = {.record = options.record}}, replayer.bus()});
}

ExitStatus run(const ReplayOptions& options, const Invocation& invocation) {
  if (options.verify) return verify_recording(options, invocation);
  watch_recording(options, invocation);
  return ExitStatus::success;
}

}  // namespace zombs
