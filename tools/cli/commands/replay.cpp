#include <spdlog/spdlog.h>

#include "actors/app/game_options.hpp"
#include "actors/storage/recording_folder.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "tools/cli/commands/log_commands.hpp"
#include "tools/cli/commands/windowed_commands.hpp"
#include "tools/trace/verification.hpp"

namespace zombs::cli {
namespace {

ExitStatus verify_recording(const ReplayOptions& options, const Invocation& invocation) {
  storage::Recording recording(storage::find_recording(options.recording));
  bus::Runtime runtime(invocation.threads);
  app::Replayer replayer(runtime, recording, recording.setting(invocation.data.shipped_rules()));
  const std::optional<trace::Difference> difference = trace::verify(replayer);
  recording.warn_if_cut_off();
  const Summary summary = replayer.bus().keyframe().summary();
  if (!difference) {
    app::print_summary(summary, invocation.json);
    return ExitStatus::success;
  }
  if (!recording.is_of_this_build()) {
    spdlog::warn("{}",
                 located(recording.name(), {},
                         fmt::format("was made by other rules code (build {}; this is {}). "
                                     "Only that build is sure to play it the same",
                                     recording.header().at("build").text, storage::build_id())));
  }
  Value answer = to_value(summary);
  answer.set("difference", to_value(*difference));
  if (invocation.json) fmt::print("{}\n", to_json(answer));
  fmt::print(stderr, "{}\n",
             located(recording.name(), {}, difference->in_words("the recording", "the replay")));
  return ExitStatus::check_failed;
}

}  // namespace

ExitStatus run(const ReplayOptions& options, const Invocation& invocation) {
  if (options.verify) return verify_recording(options, invocation);
  invocation.windowed_for("replay without --verify").watch(options, invocation);
  return ExitStatus::success;
}

}  // namespace zombs::cli
