#include "actors/app/local_game.hpp"

#include "actors/app/bug_report.hpp"

namespace zombs::app {

LocalGame::LocalGame(bus::Runtime& runtime, const bus::Setting& setting, game::Script script,
                     const recorder::RecordOptions& options, const Value* keyframe)
    : game_(runtime, setting, std::move(script), keyframe), services_(runtime, bus().tick()) {
  if (options.file.empty() && !options.folder) return;
  const auto write_report = [reports = options.reports](const std::filesystem::path& automatic) {
    return save_bug_report(automatic, reports ? *reports : storage::RecordingFolder::of_reports());
  };
  services_.add(recorder_.emplace(bus(), options, write_report),
                options.is_in_step ? bus::Thread::simulation : bus::Thread::own);
}

void LocalGame::add_silent_mixer(MixerUsers users) {
  if (!users.script && !users.socket) return;
  audio_mixer::Mixer& mixer = mixer_.emplace(bus().setting().floors, bus().setting().rules);
  if (!users.script) mixer.stand_by();
  services_.add(mixer, bus::Thread::simulation);
}

void LocalGame::end_when(EndRule rule) {
  end_rule_ = std::move(rule);
  is_over_ = end_rule_(bus());
}

std::vector<Envelope> LocalGame::step(std::span<const Input> more) {
  services_.start();
  std::vector<Input> inputs = services_.take_inputs();
  inputs.insert(inputs.end(), more.begin(), more.end());
  game_.step(inputs);
  services_.publish(bus());
  for (const Input& input : game_.inputs_for_services())
    services_.send(input.from, input.to, input.body);
  is_over_ = end_rule_ && end_rule_(bus());
  return services_.publish_second_lane();
}

Summary LocalGame::finish() {
  services_.finish();
  const bus::Keyframe end = bus().keyframe();
  Summary summary = end.summary();
  if (recorder_) recorder_->finish(summary, end);
  return summary;
}

std::filesystem::path LocalGame::automatic_recording() const {
  return recorder_ ? recorder_->automatic_file() : std::filesystem::path();
}

}  // namespace zombs::app
