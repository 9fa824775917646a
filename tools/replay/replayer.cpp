#include "tools/replay/replayer.hpp"

#include <spdlog/spdlog.h>

#include "actors/bus/journal.hpp"
#include "actors/roles.hpp"

namespace zombs {
namespace {

std::vector<Input> inputs_among(const std::vector<RecordedMessage>& messages) {
  std::vector<Input> inputs;
  for (const RecordedMessage& message : messages) {
    const Address from = Address::parse(message.from).value_or(Address());
    if (!is_outside(from.kind())) continue;
    const Value type = Value::of_text(message.type, *message.body.source);
    inputs.push_back({from, Address::parse(message.to).value_or(Address()),
                      message_named(type).read(message.body)});
  }
  return inputs;
}

void warn_of_other_rules(const Recording& recording) {
  const std::string& build = recording.header().at("build").as_text();
  if (build == build_id()) return;
  spdlog::warn("{}",
               located(recording.name(), {},
                       fmt::format("was made by other rules code (build {}; this is {}). Only "
                                   "that build is sure to play it the same",
                                   build, build_id())));
}

}  // namespace

Replayer::Replayer(Runtime& runtime, Recording& recording)
    : runtime_(runtime), recording_(recording) {
  warn_of_other_rules(recording);
  setting_.read_from(recording.header());
  begin_at(recording.first_keyframe());
}

void Replayer::begin_at(const std::optional<RecordedKeyframe>& keyframe) {
  recorded_ = {};
  bus_.emplace(runtime_, all_roles(), setting_);
  if (keyframe) bus_->load(keyframe->parsed());
  if (bus_->tick() != recording_.tick()) {
    throw BadInput(recording_.name(),
                   fmt::format("is damaged: tick {} has another's keyframe", recording_.tick()));
  }
}

bool Replayer::step() {
  std::optional<RecordedTick> next = recording_.next_tick();
  if (!next) return false;
  recorded_ = *std::move(next);
  bus_->step(inputs_among(recorded_.messages));
  return true;
}

bool Replayer::is_faithful() const {
  return !recorded_.hash || *recorded_.hash == hash_of_log(bus_->log());
}

void Replayer::insist_on_faith() const {
  if (is_faithful()) return;
  throw BadInput(recording_.name(),
                 fmt::format("tick {}: this build plays it differently from here on; 'zombs replay "
                             "--verify' says how",
                             bus_->tick()));
}

void Replayer::go_to(const Landmark& landmark) {
  begin_at(recording_.go_to(landmark));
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

}  // namespace zombs
