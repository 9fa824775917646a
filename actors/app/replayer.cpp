#include "actors/app/replayer.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "actors/app/fold.hpp"
#include "actors/bus/journal.hpp"
#include "actors/game/roles.hpp"

namespace zombs {
namespace {

/// Of the stand-ins between two keyframes. It is six times what 50,000 zombies send in that time.
constexpr MessageId ids_for_each_keyframe = 100'000'000;

std::vector<Input> inputs_among(const std::vector<RecordedMessage>& messages,
                                const Recording& recording) {
  std::vector<Input> inputs;
  for (const RecordedMessage& message : messages) {
    if (!is_outside(Address::parse(message.from).value_or(Address()).kind())) continue;
    Envelope input = recording.envelope_of(message);
    inputs.push_back({input.from, input.to, std::move(input.body)});
  }
  return inputs;
}

}  // namespace

Replayer::Replayer(Runtime& runtime, Recording& recording, Setting setting)
    : runtime_(runtime),
      recording_(recording),
      stored_fields_(recording.types()),
      setting_(std::move(setting)) {
  begin_at(recording.tick(), recording.first_keyframe());
}

void Replayer::begin_at(Ticks tick, const std::optional<RecordedKeyframe>& keyframe) {
  bus_.emplace(runtime_, all_roles(), setting_);
  if (keyframe) bus_->load(recording_.state_in(*keyframe));
  if (bus_->tick() != tick) {
    throw BadInput(recording_.name(),
                   fmt::format("is damaged: tick {} has another's keyframe", tick));
  }
  keyframe_tick_ = bus_->tick();
  recorded_ = {};
  parted_at_.reset();
  folded_ = nullptr;
}

void Replayer::rejoin() {
  const auto& keyframe = recording_.summary() ? recording_.last_keyframe() : recorded_.keyframe;
  if (!keyframe) return;
  // Another build's state may differ before any message shows it. Loading it regardless makes each
  // stretch play the same, whether it is run into or sought.
  if (has_parted() || !recording_.is_of_this_build()) return begin_at(bus_->tick(), keyframe);
  keyframe_tick_ = bus_->tick();
}

bool Replayer::step() {
  std::optional<RecordedTick> next = recording_.next_tick();
  if (!next) return false;
  rejoin();
  recorded_ = *std::move(next);
  const Shared<WorldSnapshot> last = world();
  const MessageId first_id = bus_->message_count() + 1;
  bus_->step(inputs_among(recorded_.messages, recording_));
  if (!has_parted() && recorded_.hash && *recorded_.hash != stored_fields_.hash_of(bus_->log())) {
    parted_at_ = first_id;
    warn_of_parting();
  }
  if (has_parted()) recording_.is_complete() ? fold_recorded(last) : number_stand_ins();
  return true;
}

void Replayer::warn_of_parting() {
  if (std::exchange(has_warned_, true)) return;
  spdlog::warn("{}",
               located(recording_.name(), {},
                       fmt::format("tick {}: this build plays it differently. It is simulated "
                                   "from each keyframe to the next, and {} may differ from "
                                   "what happened",
                                   bus_->tick(),
                                   recording_.is_complete() ? "the actors' states between them"
                                                            : "all that lies between them")));
}

void Replayer::fold_recorded(const Shared<WorldSnapshot>& last) {
  log_.clear();
  for (const RecordedMessage& message : recorded_.messages)
    log_.push_back(recording_.envelope_of(message));
  folded_ = fold_into_snapshot({setting_, bus_->tick(), last, log_});
}

void Replayer::number_stand_ins() {
  const MessageId first =
      first_stand_in_id + keyframe_tick_ / keyframe_ticks * ids_for_each_keyframe;
  const auto renumber = [&, parted_at = parted_at_.value()](MessageId& id) {
    if (id >= parted_at) id = first + (id - parted_at);
  };
  log_.assign(bus_->log().begin(), bus_->log().end());
  for (Envelope& message : log_) {
    renumber(message.id);
    renumber(message.cause);
  }
}

Landmark Replayer::landmark_before(MessageId id, Landmarks& landmarks) {
  if (id < first_stand_in_id) return landmarks.before_message(id);
  const MessageId next_keyframe = (id - first_stand_in_id) / ids_for_each_keyframe + 1;
  return landmarks.before_tick(
      static_cast<Ticks>(std::min<MessageId>(next_keyframe * keyframe_ticks, Bus::latest_start)));
}

void Replayer::go_to(const Landmark& landmark) {
  begin_at(landmark.tick, recording_.go_to(landmark));
}

void Replayer::seek(Ticks tick, const std::function<void()>& on_the_way) {
  if (recording_.can_seek()) {
    const Landmark nearest = recording_.landmarks().before_tick(tick);
    if (bus_->tick() < nearest.tick || bus_->tick() > tick) go_to(nearest);
  }
  while (bus_->tick() < tick && step()) {
    if (on_the_way) on_the_way();
  }
}

void Replayer::seek_state(Ticks tick) {
  seek(tick);
  // The last tick's keyframe comes after it, with the summary.
  if (has_parted() && recording_.can_seek() && tick == recording_.landmarks().last_tick()) step();
  rejoin();
}

}  // namespace zombs
