#include "render/ui/inspector/playback.hpp"

#include <algorithm>
#include <utility>

#include "actors/app/clock.hpp"

namespace zombs::render::ui {

void Playback::set_speed(float speed) {
  speed_ = std::clamp(speed, app::GameClock::slowest, app::GameClock::fastest);
}

void Playback::step() {
  is_paused_ = true;
  ++steps_;
}

void Playback::send_requests(bus::Outbox& out) {
  if (std::exchange(speed_sent_, speed_) != speed_) out.send(the_app, SetSpeed{speed_});
  if (const auto tick = std::exchange(sought_, std::nullopt); tick && is_replay())
    out.send(the_app, Seek{*tick});
  if (steps_ > 0) out.send(the_app, StepTicks{std::exchange(steps_, 0)});
}

void Playback::on_event(const Body& event) {
  if (event.as<ReplayEnded>() != nullptr) is_paused_ = true;
  if (const auto* diverged = event.as<ReplayDiverged>()) has_diverged_ = diverged->differs;
}

}  // namespace zombs::render::ui
