#include "actors/io/saver/saver.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "levels/physics/queries.hpp"

namespace zombs::saver {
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

/// "Continue" must never lead to a game that is over.
bool is_worth_saving(const WorldSnapshot& world) {
  return world.outcome == Outcome::running &&
         levels::find_character(world, first_player) != nullptr;
}

}  // namespace

Saver::Saver(SaveFolder folder, std::int64_t playthrough, const bus::Bus& bus, SeenFloor seen)
    : folder_(std::move(folder)),
      lock_(folder_.path(), playthrough),
      setting_(bus.setting()),
      goes_on_from_save_(bus.tick() > 0),
      seen_(std::move(seen)) {}

void Saver::observe(const bus::News& news, bus::Outbox& out) {
  if (!news.snapshot) return;
  judge_trials(*news.snapshot);
  for (const Envelope& event : news.events) {
    if (!is_progress(event) && !(was_withdrawn_ && is_retry(event))) continue;
    due_since_ = event.tick;
    out.set_cause(event.id);
    if (automatic_request_ == no_cause) automatic_request_ = out.send(the_app, TakeKeyframe{});
  }
}

void Saver::judge_trials(const WorldSnapshot& world) {
  if (trials_.empty()) return;
  const Character* player = levels::find_character(world, first_player);
  if (world.outcome == Outcome::lost || (player != nullptr && !player->is_alive()))
    return withdraw_trials();
  for (; !trials_.empty() && world.tick >= trials_.front().ends_at; trials_.pop_front())
    folder_.prune_behind(trials_.front().file);
}

void Saver::withdraw_trials() {
  was_withdrawn_ = true;
  for (std::error_code gone; !trials_.empty(); trials_.pop_back()) {
    const std::filesystem::path& file = trials_.back().file;
    // A game's only save displaces nothing, and is better than none.
    if (goes_on_from_save_ || folder_.has_other(file, lock_.playthrough()))
      std::filesystem::remove(file, gone);
  }
}

void Saver::handle(const Save& /*command*/, bus::Outbox& out) {
  if (manual_request_ == no_cause) manual_request_ = out.send(the_app, TakeKeyframe{});
}

void Saver::handle(const RememberMap& command, bus::Outbox& /*out*/) {
  seen_ = *command.seen;
}

void Saver::handle(const KeyframeTaken& answer, bus::Outbox& out) {
  const bool is_automatic = out.message().cause == automatic_request_;
  (is_automatic ? automatic_request_ : manual_request_) = no_cause;
  // A later checkpoint may have been reached while this keyframe waited in the mailbox.
  if (is_automatic && answer.keyframe->tick < due_since_)
    automatic_request_ = out.send(the_app, TakeKeyframe{});
  if (is_worth_saving(*answer.keyframe->world)) return write(*answer.keyframe, is_automatic, out);
  if (!is_automatic) out.emit(SaveFailed{"A game that is over cannot be saved."});
}

void Saver::write(const bus::Keyframe& keyframe, bool is_automatic, bus::Outbox& out) try {
  const SaveLabel label =
      SaveLabel::of(setting_, *keyframe.world, lock_.playthrough(), is_automatic);
  const std::filesystem::path file = folder_.add(label, setting_, keyframe, seen_);
  spdlog::debug("saved {}", printable(file.string()));
  if (is_automatic) {
    was_withdrawn_ = false;
    trials_.push_back({file, keyframe.tick + trial_ticks});
  } else {
    folder_.prune_behind(file);
  }
  out.emit(GameSaved{is_automatic});
} catch (const BadInput& error) {
  spdlog::error("the game could not be saved: {}", error.what());
  out.emit(SaveFailed{error.what()});
}

}  // namespace zombs::saver
