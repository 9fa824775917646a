#include "tools/saves/saver.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "actors/bus/bus.hpp"
#include "levels/queries.hpp"

namespace zombs {
namespace {

bool is_progress(const Envelope& message) {
  const auto* floor = message.body.as<FloorEntered>();
  const auto* wave = message.body.as<WaveEnded>();
  return message.body.as<CheckpointReached>() != nullptr ||
         (floor != nullptr && !floor->is_retry) || (wave != nullptr && wave->wave > 0);
}

/// "Continue" must never lead to a game that is over.
bool is_worth_saving(const WorldSnapshot& world) {
  return world.outcome == Outcome::running && find_figure(world, first_player) != nullptr;
}

}  // namespace

void Saver::follow(const Bus& bus) {
  is_due_ = is_due_ || std::ranges::any_of(bus.log(), is_progress);
  look_in(bus);
}

void Saver::look_in(const Bus& bus) {
  if (!is_due_ && !is_asked_) return;
  if (writing_.valid()) {
    if (writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    writing_.get();
  }
  const bool is_automatic = !is_asked_.exchange(false);
  if (is_automatic) is_due_ = false;
  if (is_worth_saving(*bus.world())) {
    writing_ = std::async(std::launch::async, &Saver::write, this, bus.setting(), bus.keyframe(),
                          is_automatic);
  } else if (!is_automatic) {
    report({false, "A game that is over cannot be saved."});
  }
}

void Saver::finish(const Bus& bus) {
  do {
    look_in(bus);
    if (writing_.valid()) writing_.get();
  } while (is_due_ || is_asked_);
}

void Saver::write(const Setting& setting, const Keyframe& keyframe, bool is_automatic) try {
  const SaveLabel label = SaveLabel::of(setting, *keyframe.world, playthrough_, is_automatic);
  spdlog::debug("saved {}", printable(folder_.add(label, setting, keyframe, last_seen()).string()));
  report({is_automatic});
} catch (const BadInput& error) {
  spdlog::error("the game could not be saved: {}", error.what());
  report({is_automatic, error.what()});
}

void Saver::note(const SeenFloor& seen) {
  const std::lock_guard lock(mutex_);
  seen_ = seen;
}

SeenFloor Saver::last_seen() {
  const std::lock_guard lock(mutex_);
  return seen_;
}

void Saver::report(Report report) {
  const std::lock_guard lock(mutex_);
  report_ = std::move(report);
}

std::optional<Saver::Report> Saver::take_report() {
  const std::lock_guard lock(mutex_);
  return std::exchange(report_, std::nullopt);
}

}  // namespace zombs
