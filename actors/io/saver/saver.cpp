#include "actors/io/saver/saver.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "actors/bus/bus.hpp"
#include "levels/physics/queries.hpp"

namespace zombs {
namespace {

bool is_progress(const Envelope& message) {
  const auto* floor = message.body.as<FloorEntered>();
  const auto* wave = message.body.as<WaveEnded>();
  return message.body.as<CheckpointReached>() != nullptr ||
         (floor != nullptr && !floor->is_retry) || (wave != nullptr && wave->wave > 0);
}

bool is_retry(const Envelope& message) {
  const auto* floor = message.body.as<FloorEntered>();
  return floor != nullptr && floor->is_retry;
}

bool is_death_of_player(const Envelope& message) {
  return message.from == first_player && message.body.as<Died>() != nullptr;
}

/// "Continue" must never lead to a game that is over.
bool is_worth_saving(const WorldSnapshot& world) {
  return world.outcome == Outcome::running && find_character(world, first_player) != nullptr;
}

}  // namespace

void Saver::follow(const Bus& bus) {
  if (first_tick_ == 0) first_tick_ = bus.tick();
  judge_trials(bus);
  is_due_ = is_due_ || std::ranges::any_of(bus.log(), is_progress) ||
            (was_withdrawn_ && std::ranges::any_of(bus.log(), is_retry));
  look_in(bus);
}

void Saver::judge_trials(const Bus& bus) {
  if (trials_end_.empty()) return;
  if (bus.world()->outcome == Outcome::lost || std::ranges::any_of(bus.log(), is_death_of_player)) {
    trials_end_.clear();
    was_withdrawn_ = true;
    queue([this, goes_on_from_save = first_tick_ > 1] {
      for (std::error_code gone; !on_trial_.empty(); on_trial_.pop_back()) {
        // A game's only save displaces nothing, and is better than none.
        if (goes_on_from_save || folder_.has_other(on_trial_.back(), lock_.playthrough()))
          std::filesystem::remove(on_trial_.back(), gone);
      }
    });
  } else if (bus.tick() >= trials_end_.front()) {
    trials_end_.pop_front();
    queue([this] {
      folder_.prune_behind(on_trial_.front());
      on_trial_.pop_front();
    });
  }
}

void Saver::look_in(const Bus& bus) {
  if (!is_due_ && !is_asked_) return;
  if (writing_.valid()) {
    if (writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    writing_.get();
  }
  const bool is_automatic = !is_asked_.exchange(false);
  if (is_automatic) is_due_ = false;
  if (!is_worth_saving(*bus.world())) {
    if (!is_automatic) report({false, "A game that is over cannot be saved."});
    return;
  }
  if (is_automatic) {
    was_withdrawn_ = false;
    trials_end_.push_back(bus.tick() + trial_ticks);
  }
  queue([this, is_automatic, setting = bus.setting(), keyframe = bus.keyframe()] {
    const std::filesystem::path file = write(setting, keyframe, is_automatic);
    is_automatic ? on_trial_.push_back(file) : folder_.prune_behind(file);
  });
}

void Saver::queue(std::function<void()> work) {
  const auto after = [](std::future<void> earlier, const std::function<void()>& later) {
    if (earlier.valid()) earlier.get();
    later();
  };
  writing_ = std::async(std::launch::async, after, std::move(writing_), std::move(work));
}

void Saver::finish(const Bus& bus) {
  do {
    look_in(bus);
    if (writing_.valid()) writing_.get();
  } while (is_due_ || is_asked_);
}

std::filesystem::path Saver::write(const Setting& setting, const Keyframe& keyframe,
                                   bool is_automatic) try {
  const SaveLabel label =
      SaveLabel::of(setting, *keyframe.world, lock_.playthrough(), is_automatic);
  std::filesystem::path file = folder_.add(label, setting, keyframe, last_seen());
  spdlog::debug("saved {}", printable(file.string()));
  report({is_automatic});
  return file;
} catch (const BadInput& error) {
  spdlog::error("the game could not be saved: {}", error.what());
  report({is_automatic, error.what()});
  return {};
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
