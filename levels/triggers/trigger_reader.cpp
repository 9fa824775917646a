#include "levels/triggers/trigger_reader.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "messages/codec/read.hpp"

namespace zombs::levels {
namespace {

Ticks read_ticks(const Value& table, std::string_view key) {
  constexpr Ticks day = 24 * 60 * 60 * ticks_per_second;
  const Value* ticks = table.find(key);
  return ticks != nullptr ? static_cast<Ticks>(ticks->as_integer(0, day)) : 0;
}

}  // namespace

TriggerReader::TriggerReader(LevelNames names, KindNames kinds, PlacementCheck check_placement)
    : names_(std::move(names)),
      kinds_(std::move(kinds)),
      check_placement_(std::move(check_placement)) {}

void TriggerReader::add_region(const Value& entry) {
  const auto plan = decode<RegionPlan>(entry);
  check_name(entry.at("id"));
  if (std::min({plan.size.x, plan.size.y, plan.size.z}) <= 0)
    entry.at("size").reject("each side must be more than 0");

  Value who = entry.find("who") != nullptr ? entry.at("who") : Value::of_text(plan.who);
  const std::optional<NamedThing> named = names_.actor_in(who.text, who);
  if (named) who.text = named->wildcard();
  Region region{
      plan.id, plan.position, {plan.box()}, decode<AddressPattern>(who), named ? named->name : ""};
  if (!CharacterId::admits(Address::parse(region.who.example())->kind()))
    who.reject("only players, survivors and zombies enter a region");

  const auto same = std::ranges::find(set_.regions, plan.id, &Region::id);
  if (same == set_.regions.end()) return set_.regions.push_back(std::move(region));
  if (same->who.text() != region.who.text() || same->whose_name != region.whose_name)
    entry.at("id").reject("regions that share an id must have the same 'who'");
  same->boxes.push_back(plan.box());
}

void TriggerReader::add_trigger(const Value& entry, const std::string& name) {
  const auto plan = decode<TriggerPlan>(entry);
  if (!plan.id.empty()) check_name(entry.at("id"));
  if (plan.chance < 0 || plan.chance > 1) entry.at("chance").reject("must be between 0 and 1");
  Trigger trigger{
      .name = plan.id.empty() ? name : plan.id,
      .origin = fmt::format("{}:{}", entry.source ? *entry.source : "", entry.place.line),
      .when = read_when(entry.at("when"), names_, kinds_),
      .only_if = read_conditions(entry, names_),
      .chance = plan.chance,
      .times = plan.times,
      .cooldown = read_ticks(entry, "cooldown")};
  if (entry.place.line == 0) trigger.origin.clear();
  const Ticks delay = read_ticks(entry, "delay");
  trigger.always = add_sends(entry.find("send"), delay, trigger);
  if (const Value* choices = entry.find("one_of")) {
    for (const Value& list : choices->items)
      trigger.one_of.push_back(add_sends(&list, delay, trigger));
  }
  if (trigger.sends.empty()) entry.reject("it sends nothing; give it 'send' or 'one_of'");

  const std::size_t type = &trigger.when.pattern.type() - message_reference().data();
  set_.by_type[type].push_back(set_.triggers.size());
  set_.watched[type] |= trigger.when.senders;
  note_names_in(trigger);
  set_.triggers.push_back(std::move(trigger));
}

Trigger::Range TriggerReader::add_sends(const Value* list, Ticks delay, Trigger& trigger) const {
  const auto first = static_cast<std::uint32_t>(trigger.sends.size());
  if (list == nullptr) return {first, first};
  for (const Value& table : list->items) {
    trigger.sends.push_back(read_send(table, trigger.when, names_, kinds_, check_placement_));
    trigger.sends.back().delay = delay + read_ticks(table, "delay");
  }
  return {first, static_cast<std::uint32_t>(trigger.sends.size())};
}

void TriggerReader::note_names_in(const Trigger& trigger) {
  const auto note = [&](const Reference& reference) {
    if (reference.type == Reference::Type::name) set_.used_names.insert(reference.text);
  };
  for (const NameTest& test : trigger.when.name_tests) set_.used_names.insert(test.name);
  for (const Send& send : trigger.sends) {
    note(send.to);
    for (const Send::Slot& slot : send.slots) note(slot.reference);
  }

  const MessagePattern& pattern = trigger.when.pattern;
  if (pattern.type().name != ThingSeen::type_name) return;
  const auto thing = std::ranges::find(pattern.fields(), "thing", &Value::key);
  if (thing != pattern.fields().end()) return set_.sights.push_back(thing->text);
  for (const auto& [id, kind] : names_.ids()) set_.sights.push_back(id);
}

Shared<TriggerSet> TriggerReader::finish() && {
  if (set_.triggers.empty() && set_.regions.empty()) return nullptr;
  std::ranges::sort(set_.sights);
  set_.sights.erase(std::unique(set_.sights.begin(), set_.sights.end()), set_.sights.end());
  // An actor has its name from the message that starts it, and until it is removed.
  const auto is_named = [&](Kind kind) {
    return kind == Kind::door ||
           std::ranges::any_of(names_.ids(), [&](const auto& id) { return id.second == kind; });
  };
  for (std::size_t type = 0; type < AllMessages::size; ++type) {
    const std::optional<Kind> starts = message_reference()[type].starts;
    if (starts && is_named(*starts)) set_.watched[type].set();
  }
  if (!names_.ids().empty()) set_.watched[type_of<Despawned>].set();
  return std::make_shared<const TriggerSet>(std::move(set_));
}

}  // namespace zombs::levels
