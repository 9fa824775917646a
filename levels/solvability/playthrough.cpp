#include "levels/solvability/playthrough.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "levels/physics/objectives.hpp"

namespace zombs::levels {
namespace {

FlagRanges flags_at_start(const FloorVisit& visit, const Outlook& outlook) {
  FlagRanges flags = visit.flags;
  if (!outlook.admits_anything) return flags;
  for (const std::string& flag : visit.level.plan().flags) flags.admit_any_value(flag);
  return flags;
}

Occurrence about_objective(std::string_view event, std::size_t index) {
  Occurrence occurrence{event};
  occurrence.fields.set("index", {Value::Shape::integer, static_cast<std::int64_t>(index)});
  return occurrence;
}

}  // namespace

Playthrough::Playthrough(const FloorVisit& visit, const Outlook& outlook,
                         std::optional<Item> withheld)
    : level_(visit.level),
      rules_(visit.rules),
      admits_anything_(outlook.admits_anything),
      withheld_(withheld),
      reach_(level_, visit.start, visit.carried, rules_),
      triggers_(triggers_of(level_), outlook, flags_at_start(visit, outlook), rules_.names) {
  std::ranges::move(things_that_matter(level_, rules_), std::back_inserter(things_));
  Occurrence began{FloorBegan::type_name};
  if (!admits_anything_) began.fields.set("is_retry", {Value::Shape::boolean});
  triggers_.note(began);
  play_objectives();
}

bool Playthrough::is_finished() const {
  return unmet_.empty() || level_.plan().objectives[unmet_.back()].optional;
}

void Playthrough::play_objectives() {
  const LevelPlan& plan = level_.plan();
  const auto is_withheld = [&](std::uint32_t pickup) {
    return plan.pickups[pickup].item == withheld_;
  };
  for (std::size_t index = 0; index < plan.objectives.size(); ++index) {
    const ObjectivePlan& objective = plan.objectives[index];
    triggers_.note(about_objective(ObjectiveSet::type_name, index));
    do_all_that_can_be_done();
    const bool lacks_item = withheld_ && objective.deed == ObjectiveKind::take &&
                            std::ranges::all_of(targets_of(objective, level_), is_withheld);
    if (lacks_item || !reach_.can_meet(objective)) {
      unmet_.push_back(index);
      if (!objective.optional) return;
    } else if (!objective.optional || admits_anything_) {
      // One that is optional can be skipped for good, so nothing may rest on it.
      triggers_.note(about_objective(ObjectiveMet::type_name, index));
    }
  }
  do_all_that_can_be_done();
}

void Playthrough::do_all_that_can_be_done() {
  for (bool goes_on = true; goes_on;) {
    goes_on = reach_.explore();
    if (goes_on) {
      for (LevelThing& thing : things_) look_at(thing);
    }
    for (const Delivery& delivery : triggers_.advance()) {
      carry_out(delivery);
      goes_on = true;
    }
  }
}

void Playthrough::look_at(LevelThing& thing) {
  if (!thing.is_met && can_get_to(thing)) meet(thing);
  if (thing.kind == Kind::door && thing.is_met && reach_.can_open(thing.index)) open_door(thing);
  if (thing.kind == Kind::breakable && !thing.is_open && admits_anything_ &&
      level_.plan().breakables[thing.index].is_fragile()) {
    smash(thing);
  }

  const bool is_awaited = std::ranges::binary_search(triggers_of(level_).sights, thing.names[0]);
  const bool may_walk = CharacterId::admits(thing.kind) || thing.kind == Kind::prop;
  if (thing.is_seen || !is_awaited) return;
  thing.is_seen =
      (may_walk && (thing.is_met || admits_anything_)) || reach_.can_see(thing.bounds, true);
  if (thing.is_seen) report(ThingSeen::type_name, thing, endless);
}

bool Playthrough::can_get_to(const LevelThing& thing) const {
  switch (thing.kind) {
    case Kind::pickup:
      return thing.item != withheld_ && reach_.can_get_at(thing.position, thing.up);
    case Kind::survivor: return reach_.can_find(level_.plan().survivors[thing.index]);
    case Kind::zombie: return admits_anything_ || reach_.can_see(thing.bounds, false);
    case Kind::nobody: break;
    default: return reach_.can_come_up_to(thing.bounds);
  }
  // Others come to a region by themselves, or are lured there.
  const bool is_for_players =
      triggers_of(level_).regions[thing.index].who.text().starts_with(name_of(Kind::player));
  return reach_.can_enter(thing.bounds) ||
         (!is_for_players && (admits_anything_ || reach_.can_see(thing.bounds, true)));
}

void Playthrough::meet(LevelThing& thing) {
  if (std::exchange(thing.is_met, true)) return;
  for (const std::string& name : thing.names) triggers_.note_within_reach(name);
  for (const Delivery& delivery : to_any_sender_) carry_out_on(thing, delivery);
  if (thing.kind == Kind::pickup) {
    if (thing.item) give(*thing.item);
    report(PickupTaken::type_name, thing, thing.copies);
  } else if (thing.kind == Kind::zombie) {
    report(Died::type_name, thing, thing.copies);
  } else if (thing.kind == Kind::nobody) {
    report(RegionEntered::type_name, thing, endless);
    report(RegionLeft::type_name, thing, endless);
  } else if (thing.kind == Kind::survivor) {
    // Only one who comes out of hiding is found, or has anything to give.
    const SurvivorPlan& survivor = level_.plan().survivors[thing.index];
    if (survivor.plight != SurvivorState::hiding) return;
    for (const Item gift : survivor.gifts) give(gift);
    report(SurvivorFound::type_name, thing, 1);
  }
}

void Playthrough::give(Item item) {
  if (item != withheld_) reach_.carry(item);
}

void Playthrough::open_door(LevelThing& door) {
  if (std::exchange(door.is_open, true)) return;
  reach_.unlock_door(door.index);
  const DoorPlan& plan = level_.plan().doors[door.index];
  if (plan.lock || plan.sealed) report(DoorUnlocked::type_name, door, 1);
  report(DoorOpened::type_name, door, endless);
}

void Playthrough::smash(LevelThing& breakable) {
  if (std::exchange(breakable.is_open, true)) return;
  reach_.clear_breakable(breakable.index);
  report(Broken::type_name, breakable, 1);
}

/// A pattern reads only the fields that its own type has.
void Playthrough::report(std::string_view event, const LevelThing& thing, Frequency frequency) {
  Occurrence occurrence{event, thing.names, {Value::Shape::table}, frequency};
  for (const std::string_view field : {"region", "thing"})
    occurrence.fields.set(field, Value::of_text(thing.names[0]));
  if (thing.item)
    occurrence.fields.set("item", Value::of_text(std::string(rules_.names.of(*thing.item))));
  triggers_.note(occurrence);
}

}  // namespace zombs::levels
