#include "render/frame_loop.hpp"

#include "actors/io/audio_mixer/openal/openal_output.hpp"
#include "messages/system/interrupt.hpp"

namespace zombs::render {

FrameLoop::FrameLoop(app::GameSource& game, const bus::Setting& setting, RenderActor& render,
                     const assets::AssetFolders& assets, bool is_watched)
    : render_(render),
      is_watched_(is_watched),
      subscription_(game.services().add(render, bus::Thread::owner)) {
  if (is_watched)
    game.services().add(
        mixer_.emplace(setting.floors, setting.rules, audio_mixer::OpenAlOutput::opener(assets)));
  const bool is_real_time = is_watched || game.simulation() == nullptr;
  app_ = std::make_unique<app::Application>(
      game, is_real_time ? app::Pace::real_time : app::Pace::flat_out, render.has_inspector());
}

std::optional<ui::UiCommand> FrameLoop::run(const std::function<bool()>& goes_on) {
  if (!is_watched_) {
    app_->run([&] {
      render_.follow(subscription_);
      return !goes_on || goes_on();
    });
    return std::nullopt;
  }
  while (app_->is_running() && !system::was_interrupted() && (!goes_on || goes_on())) {
    if (const std::optional<ui::UiCommand> command = render_.frame(subscription_)) return command;
  }
  return std::nullopt;
}

void FrameLoop::prepare_still() {
  // The renderer first seeks, and then asks about what it sees there.
  constexpr int exchanges = 2;
  for (int exchange = 0; exchange < exchanges && app_->is_running(); ++exchange) {
    render_.follow(subscription_);
    app_->frame();
  }
}

void FrameLoop::finish() {
  app_->finish();
  render_.follow(subscription_);
}

}  // namespace zombs::render
