#include "actors/director/director.hpp"

#include "actors/director/placement.hpp"

namespace zombs {
namespace {

void furnish(const Context& context) {
  const LevelPlan& plan = context.level().plan();
  for (std::size_t i = 0; i < plan.doors.size(); ++i) {
    const Vec3 position = context.level().doorways()[i].position;
    context.spawn<Kind::door>(StartDoor{position, plan.doors[i].open, plan.doors[i].lock});
  }
  for (const PickupPlan& pickup : plan.pickups) {
    context.spawn<Kind::pickup>(StartPickup{pickup.item, pickup.position});
  }
  for (const SpawnZombie& zombie : plan.zombies) Director::handle(zombie, context);
}

/// The level's own starts or, if it has none, as many as are wanted: the middle, then anywhere.
std::vector<SpawnPlayer> starts_for(std::uint32_t players, const Context& context) {
  std::vector<SpawnPlayer> starts = context.level().plan().starts;
  const std::optional<Vec3> middle = starts.empty() ? central_place(context.level()) : std::nullopt;
  if (!middle) return starts;
  starts.push_back({.position = *middle, .weapons = {WeaponKind::laser}});
  for (const Vec3 place : scattered_places(std::max(players, 1U) - 1, *middle, 0, context)) {
    starts.push_back({.position = place, .weapons = {WeaponKind::laser}});
  }
  return starts;
}

}  // namespace

void Director::handle(const StartGame& start, const Context& context) {
  furnish(context);
  context.subscribe(Topic::figures);
  if (start.mode == Mode::story) {
    objectives.begin(context);
    context.subscribe(Topic::things);
    context.subscribe(Topic::ticks);
  }
  const std::uint32_t wanted = start.people + start.bots;
  if (wanted + start.zombies == 0) return;
  const std::vector<SpawnPlayer> starts = starts_for(wanted, context);
  if (starts.empty()) return context.refuse("the level has nowhere to stand");
  for (std::uint32_t i = 0; i < wanted; ++i) {
    handle(starts[i % starts.size()], context);
    if (i >= start.people) context.spawn<Kind::bot>(StartBot{PlayerId(players), start.mode});
  }
  const Vec3 origin = starts.front().position;
  const float distance = context.rules().director.horde_distance;
  for (const Vec3 place : scattered_places(start.zombies, origin, distance, context)) {
    handle(SpawnZombie{.position = place, .forward = origin - place, .hunting = true}, context);
  }
}

void Director::handle(const SpawnPlayer& command, const Context& context) {
  const auto place =
      context.level().standing_place(command.position, command.up, context.rules().body);
  if (!place) return context.refuse("there is no room for a player there");
  ++players;
  context.spawn<Kind::player>(StartPlayer{*place, command.forward, command.up, command.weapons});
}

void Director::handle(const SpawnZombie& command, const Context& context) {
  const auto place =
      context.level().standing_place(command.position, level_up, context.rules().body);
  if (!place) return context.refuse("there is no room for a zombie there");
  context.spawn<Kind::zombie>(
      StartZombie{*place, command.forward, command.kind, command.passive, command.hunting});
}

void Director::handle(const Tick& /*tick*/, const Context& context) {
  if (outcome != Outcome::running) return;
  objectives.note_where_players_are(context);
  while (const std::optional<std::uint32_t> met = objectives.advance(context)) {
    const Context deed = context.because(objectives.met_by[*met]);
    for (const SpawnZombie& zombie : context.level().plan().objectives[*met].ambush) {
      handle(zombie, deed);
    }
    if (objectives.are_all_met()) end(Outcome::won, deed);
  }
}

void Director::handle(const Died& /*event*/, const Context& context) {
  if (context.handled().from == first_player) end(Outcome::lost, context);
}

void Director::handle(const PickupTaken& event, const Context& context) {
  objectives.note_deed(Deed::take, event.position, context);
}

void Director::handle(const DoorOpened& event, const Context& context) {
  objectives.note_deed(Deed::open, event.position, context);
}

void Director::end(Outcome ending, const Context& context) {
  if (outcome != Outcome::running) return;
  outcome = ending;
  context.emit(GameEnded{outcome});
}

}  // namespace zombs
