#include "actors/game/triggers/firing.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "actors/game/triggers/references.hpp"

namespace zombs::game::triggers {

void Firing::match(const Envelope& message) {
  const std::vector<std::uint32_t>& candidates = set_.by_type[message.body.type()];
  if (std::ranges::none_of(candidates, [&](std::uint32_t each) { return is_armed(each); })) return;
  SeenMessage seen(message, context_.rules().names);
  const levels::When::HasName has_name = [&](Address actor, std::string_view name) {
    return things_.has_name(actor, name);
  };
  for (const std::uint32_t index : candidates) {
    if (is_armed(index) && set_.triggers[index].when.matches(seen, has_name)) fire(index, seen);
  }
}

Progress::TriggerState& Firing::state_of(std::uint32_t trigger) {
  if (trigger >= progress_.triggers.size()) progress_.triggers.resize(trigger + 1);
  return progress_.triggers[trigger];
}

bool Firing::is_armed(std::uint32_t index) const {
  const levels::Trigger& trigger = set_.triggers[index];
  if (index < progress_.triggers.size()) {
    const Progress::TriggerState& state = progress_.triggers[index];
    const bool is_spent = trigger.times != 0 && state.fired >= trigger.times;
    if (is_spent || state.is_stopped || context_.tick() < state.rests_until) return false;
  }
  return progress_.flags.meet(trigger.only_if);
}

void Firing::fire(std::uint32_t index, SeenMessage& message) {
  const levels::Trigger& trigger = set_.triggers[index];
  Progress::TriggerState& state = state_of(index);
  if (const auto reason = state.guard.note_firing(trigger, message.envelope, things_, context_))
    return stop(index, *reason);
  ++state.fired;
  state.rests_until = trigger.cooldown > 0 ? context_.tick() + trigger.cooldown : 0;
  bus::Random& random = context_.random();
  if (trigger.chance < 1 && random.between(0, 1) >= trigger.chance) return;
  begin_sends(index, trigger.always, message);
  if (!trigger.one_of.empty())
    begin_sends(index, trigger.one_of[random.below(trigger.one_of.size())], message);
}

void Firing::begin_sends(std::uint32_t index, levels::Trigger::Range sends, SeenMessage& message) {
  const Ticks start = std::max(context_.tick(), held_until_.value_or(0));
  for (std::uint32_t i = sends.first; i < sends.end && !state_of(index).is_stopped; ++i) {
    const levels::Send& each = set_.triggers[index].sends[i];
    WaitingSend next{index, i, start + each.delay, message.envelope.id, each.take_from(message)};
    held_until_ || each.delay > 0 ? keep_waiting(std::move(next)) : send(std::move(next));
  }
}

void Firing::send_what_is_due() {
  std::vector<WaitingSend>& waiting = progress_.waiting;
  const auto is_early = [&](const WaitingSend& each) { return each.due > context_.tick(); };
  const auto first_due = std::stable_partition(waiting.begin(), waiting.end(), is_early);
  std::vector<WaitingSend> due(std::make_move_iterator(first_due),
                               std::make_move_iterator(waiting.end()));
  waiting.erase(first_due, waiting.end());
  for (WaitingSend& each : due) send(std::move(each));
}

void Firing::send(WaitingSend due) {
  const levels::Trigger& trigger = set_.triggers.at(due.trigger);
  const levels::Send& plan = trigger.sends.at(due.send);
  Progress::TriggerState& state = state_of(due.trigger);
  if (state.is_stopped || !progress_.flags.meet(plan.only_if)) return;

  const bus::Context sender = context_.because(due.cause);
  const ResolvedSend resolved = resolve(plan, due.match.get(), things_, context_);
  if (!resolved.problem.empty()) {
    // What was spawned in this tick has its name a few rounds later, and its place in the next.
    if (!std::exchange(due.is_overdue, true)) return keep_waiting(std::move(due));
    return sender.refuse(
        fmt::format("{} sent no {}: {}", trigger.name, plan.type->name, resolved.problem));
  }
  Traffic& traffic = progress_.traffic;
  if (traffic.tick != context_.tick()) traffic = {context_.tick()};
  if (const auto reason = state.guard.note_send(resolved.body, resolved.receivers.size(),
                                                state.fired > 1, traffic, context_))
    return stop(due.trigger, *reason);
  if (resolved.body.as<PlaySound>() != nullptr && ++traffic.sounds > Traffic::most_sounds) {
    if (traffic.sounds == Traffic::most_sounds + 1) sender.refuse("too many sounds in one tick");
    return;
  }
  for (const Address receiver : resolved.receivers) sender.send_unchecked(receiver, resolved.body);
}

void Firing::keep_waiting(WaitingSend waiting) {
  progress_.waiting.push_back(std::move(waiting));
  if (progress_.waiting.size() <= RunawayGuard::most_waiting) return;
  std::vector<std::size_t> counts(set_.triggers.size());
  for (const WaitingSend& each : progress_.waiting) ++counts.at(each.trigger);
  const auto most = std::ranges::max_element(counts);
  stop(most - counts.begin(), fmt::format("{} of its messages were waiting to be sent", *most));
}

void Firing::stop(std::uint32_t index, const std::string& reason) {
  const levels::Trigger& trigger = set_.triggers[index];
  state_of(index).is_stopped = true;
  std::erase_if(progress_.waiting, [&](const WaitingSend& each) { return each.trigger == index; });
  context_.emit(TriggerStopped{trigger.name, reason});
  spdlog::warn("{}tick {}: stopped the runaway '{}': {}",
               trigger.origin.empty() ? "" : printable(trigger.origin) + ": ", context_.tick(),
               printable(trigger.name), reason);
}

}  // namespace zombs::game::triggers
