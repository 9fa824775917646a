#include "levels/solvability/trigger_forecast.hpp"

#include <algorithm>
#include <utility>

namespace zombs::levels {

TriggerForecast::TriggerForecast(const TriggerSet& set, Outlook outlook, FlagRanges flags,
                                 KindNames kinds)
    : set_(set), outlook_(std::move(outlook)), flags_(std::move(flags)), kinds_(std::move(kinds)) {
  for (const Trigger& trigger : set.triggers) {
    by_type_.emplace(trigger.when.pattern.type().name, states_.size());
    states_.push_back({.sent = std::vector<Frequency>(trigger.sends.size())});
  }
}

void TriggerForecast::note(const Occurrence& occurrence) {
  const auto [first, last] = by_type_.equal_range(occurrence.type);
  for (auto waiting = first; waiting != last; ++waiting) {
    Frequency& matches = states_[waiting->second].matches;
    if (matches < endless && match_of(set_.triggers[waiting->second].when, occurrence) != Match::no)
      matches = std::min(endless, matches + occurrence.frequency);
  }
}

std::vector<TriggerForecast::Delivery> TriggerForecast::advance() {
  std::vector<Delivery> deliveries;
  for (std::size_t index = 0; index < states_.size(); ++index) {
    const Trigger& trigger = set_.triggers[index];
    State& state = states_[index];
    count_firings(trigger, state);
    for (std::uint32_t i = 0; i < trigger.sends.size(); ++i) {
      const Send& send = trigger.sends[i];
      if (state.sent[i] == state.firings || !is_counted(index, i) ||
          flags_.first_unmet(send.only_if) != nullptr) {
        continue;
      }
      const Frequency earlier = std::exchange(state.sent[i], state.firings);
      deliveries.push_back({&trigger, &send, state.firings - earlier});
      follow(deliveries.back());
    }
  }
  return deliveries;
}

void TriggerForecast::count_firings(const Trigger& trigger, State& state) const {
  // Triggers that set each other off would otherwise be counted up one at a time.
  constexpr int most_rises = 32;
  const Frequency limit = trigger.times == 0 ? endless : trigger.times;
  if (state.firings == limit) return;

  const auto is_within_reach = [&](const NameTest& test) {
    return test.is_negated || within_reach_.contains(test.name);
  };
  const When& when = trigger.when;
  if (state.matches < endless &&
      (when.pattern.type().name == FlagChanged::type_name
           ? flags_.can_change_as(when)
           : !is_foreseeable(when) && std::ranges::all_of(when.name_tests, is_within_reach))) {
    state.matches = endless;
  }
  const Frequency firings = std::min(state.matches, limit);
  if (firings <= state.firings || flags_.first_unmet(trigger.only_if) != nullptr) return;
  state.firings = ++state.rises > most_rises ? limit : firings;
}

bool TriggerForecast::is_counted(std::size_t index, std::uint32_t send) const {
  const Trigger& trigger = set_.triggers[index];
  if (outlook_.is_lucky) return trigger.chance > 0;
  const auto holds_it = [&](Trigger::Range range) {
    return send >= range.first && send < range.end;
  };
  if (trigger.chance < 1) return false;
  if (holds_it(trigger.always) || trigger.one_of.size() == 1) return true;
  const auto choice = outlook_.choices.find(index);
  return choice != outlook_.choices.end() && holds_it(trigger.one_of[choice->second]);
}

void TriggerForecast::follow(const Delivery& delivery) {
  const Send& send = *delivery.send;
  const When& when = delivery.trigger->when;
  for (Occurrence& occurrence : occurrences_from(send, when, kinds_)) {
    // The flags' own ranges say how they change, and a door that is locked does not open.
    if (occurrence.type == FlagChanged::type_name || occurrence.type == DoorOpened::type_name)
      continue;
    occurrence.frequency = delivery.frequency;
    note(occurrence);
  }

  const bool sets = send.type->name == SetFlag::type_name;
  if (!sets && send.type->name != AddToFlag::type_name) return;
  const std::optional<Value> flag = known_field(send, "flag", when, kinds_);
  const std::optional<Value> number = known_field(send, sets ? "value" : "amount", when, kinds_);
  if (!flag) return;
  if (!number) return flags_.admit_any_value(flag->text);
  const auto value = static_cast<std::int32_t>(number->integer);
  sets ? flags_.set(flag->text, value) : flags_.add(flag->text, value, delivery.frequency);
}

}  // namespace zombs::levels
