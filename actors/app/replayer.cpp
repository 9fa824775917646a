#include "actors/app/replayer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <spdlog/spdlog.h>

#include "actors/app/fold.hpp"
#include "actors/bus/journal.hpp"
#include "actors/game/roles.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs::app {
namespace {

/// How many ids a diverged replay has between two keyframes. It is six times what 50,000 zombies
/// send in that time.
constexpr MessageId ids_for_each_keyframe = 100'000'000;

constexpr MessageId first_diverged_id_after(Ticks keyframe_tick) {
  return Replayer::first_diverged_id + keyframe_tick / bus::keyframe_ticks * ids_for_each_keyframe;
}
static_assert(!is_second_lane(first_diverged_id_after(std::numeric_limits<Ticks>::max()) +
                              ids_for_each_keyframe));

std::vector<Input> inputs_among(const std::vector<storage::RecordedMessage>& messages,
                                const storage::Recording& recording, const KindNames& names) {
  std::vector<Input> inputs;
  for (const storage::RecordedMessage& message : messages) {
    if (!is_outside(Address::parse(message.from).value_or(Address()).kind())) continue;
    Envelope input = recording.envelope_of(message, names);
    inputs.push_back({input.from, input.to, std::move(input.body)});
  }
  return inputs;
}

}  // namespace

StoredFields::StoredFields(std::span<const storage::RecordedType> types) {
  for (const storage::RecordedType& today : storage::recorded_types()) {
    const auto stored = std::ranges::find(types, today.name, &storage::RecordedType::name);
    const bool differs = stored != types.end() && stored->fields != today.fields;
    names_.push_back(differs ? std::optional(stored->fields) : std::nullopt);
  }
}

std::uint32_t StoredFields::hash_of(std::span<const Envelope> log, const KindNames& kinds) const {
  return bus::hash_of_log(log, kinds, [&](Writer& out, const Body& body) {
    const auto& names = names_[body.type()];
    if (!names) return info_of(body).write_fields(out, body, false);
    const Value fields = to_value(FieldsOf{body}, kinds);
    for (const std::string& name : *names) {
      if (const Value* field = fields.find(name)) field->write_to(out);
    }
  });
}

Replayer::Replayer(bus::Runtime& runtime, storage::Recording& recording, bus::Setting setting)
    : runtime_(runtime),
      recording_(recording),
      stored_fields_(recording.types()),
      setting_(std::move(setting)) {
  begin_at(recording.tick(), recording.first_keyframe());
}

void Replayer::begin_at(Ticks tick, const std::optional<storage::RecordedKeyframe>& keyframe) {
  bus_.emplace(runtime_, game::all_roles(), setting_);
  if (keyframe) bus_->load(recording_.state_in(*keyframe));
  if (bus_->tick() != tick) {
    throw BadInput(recording_.name(),
                   fmt::format("is damaged: tick {} has another's keyframe", tick));
  }
  keyframe_tick_ = bus_->tick();
  recorded_ = {};
  diverged_at_.reset();
  folded_ = nullptr;
}

void Replayer::resync() {
  const auto& keyframe = recording_.summary() ? recording_.last_keyframe() : recorded_.keyframe;
  if (!keyframe) return;
  // Another build's state may differ before any message shows it. Loading the keyframe anyway makes
  // the next ticks the same, whether they are reached by playing or by seeking.
  if (has_diverged() || !recording_.is_of_this_build()) return begin_at(bus_->tick(), keyframe);
  keyframe_tick_ = bus_->tick();
}

bool Replayer::step() {
  std::optional<storage::RecordedTick> next = recording_.next_tick();
  if (!next) return false;
  resync();
  recorded_ = *std::move(next);
  const Shared<WorldSnapshot> last = world();
  const MessageId first_id = bus_->message_count() + 1;
  bus_->step(inputs_among(recorded_.messages, recording_, bus_->names()));
  if (!has_diverged() && recorded_.hash &&
      *recorded_.hash != stored_fields_.hash_of(bus_->log(), bus_->names())) {
    diverged_at_ = first_id;
    warn_of_divergence();
  }
  if (has_diverged()) recording_.is_complete() ? fold_recorded(last) : renumber_diverged();
  return true;
}

void Replayer::warn_of_divergence() {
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
  for (const storage::RecordedMessage& message : recorded_.messages)
    log_.push_back(recording_.envelope_of(message, bus_->names()));
  folded_ = fold_into_snapshot({setting_, bus_->tick(), last, log_});
}

void Replayer::renumber_diverged() {
  const MessageId first = first_diverged_id_after(keyframe_tick_);
  const auto renumber = [&, diverged_at = diverged_at_.value()](MessageId& id) {
    if (id >= diverged_at) id = first + (id - diverged_at);
  };
  log_.assign(bus_->log().begin(), bus_->log().end());
  for (Envelope& message : log_) {
    renumber(message.id);
    renumber(message.cause);
  }
}

storage::SeekPoint Replayer::seek_point_before(MessageId id, storage::SeekIndex& index) {
  if (id < first_diverged_id || is_second_lane(id)) return index.before_message(id);
  const MessageId next_keyframe = (id - first_diverged_id) / ids_for_each_keyframe + 1;
  return index.before_tick(static_cast<Ticks>(
      std::min<MessageId>(next_keyframe * bus::keyframe_ticks, bus::Bus::latest_start)));
}

void Replayer::go_to(const storage::SeekPoint& point) {
  begin_at(point.tick, recording_.go_to(point));
}

void Replayer::seek(Ticks tick, const std::function<void()>& on_the_way) {
  if (recording_.can_seek()) {
    const storage::SeekPoint nearest = recording_.seek_index().before_tick(tick);
    if (bus_->tick() < nearest.tick || bus_->tick() > tick) go_to(nearest);
  }
  while (bus_->tick() < tick && step()) {
    if (on_the_way) on_the_way();
  }
}

void Replayer::seek_state(Ticks tick) {
  seek(tick);
  // The last tick's keyframe comes after it, with the summary.
  if (has_diverged() && recording_.can_seek() && tick == recording_.seek_index().last_tick())
    step();
  resync();
}

}  // namespace zombs::app
