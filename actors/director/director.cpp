#include "actors/director/director.hpp"

#include "actors/director/match.hpp"
#include "actors/director/placement.hpp"
#include "levels/queries.hpp"

namespace zombs {
namespace {

void furnish(const Context& context) {
  const LevelPlan& plan = context.level().plan();
  for (std::size_t i = 0; i < plan.doors.size(); ++i) {
    const Vec3 position = context.level().doorways()[i].position;
    context.spawn<Kind::door>(StartDoor{position, plan.doors[i].open, plan.doors[i].lock});
  }
  for (const SpawnPickup& pickup : plan.pickups) Director::handle(pickup, context);
  for (const SpawnZombie& zombie : plan.zombies) Director::handle(zombie, context);
}

/// The level's own starts or, if it has none, as many as are wanted: the middle, then anywhere.
std::vector<SpawnPlayer> starts_for(std::uint32_t players, Mode mode, const Context& context) {
  std::vector<SpawnPlayer> starts = context.level().plan().starts;
  if (const auto middle = starts.empty() ? central_place(context.level()) : std::nullopt) {
    starts.push_back({*middle});
    for (const Vec3 place : scattered_places(std::max(players, 1U) - 1, *middle, 0, context)) {
      starts.push_back({place});
    }
  }
  for (SpawnPlayer& start : starts) {
    if (start.weapons.empty() && mode != Mode::story)
      start.weapons = {WeaponKind::laser, WeaponKind::hook};
  }
  return starts;
}

std::int32_t score_limit_for(const StartGame& start, const MatchRules& rules) {
  if (start.mode != Mode::hook || start.score_limit > 0) return start.score_limit;
  return start.teams ? rules.team_score_limit : rules.score_limit;
}

}  // namespace

void Director::handle(const StartGame& start, const Context& context) {
  mode = start.mode;
  context.emit(GameStarted{mode, start.teams, score_limit_for(start, context.rules().match)});
  furnish(context);
  context.subscribe(Topic::figures);
  context.subscribe(Topic::things);
  if (has_objectives(mode)) objectives.begin(context);
  if (mode == Mode::horde) waves.begin(context);
  if (has_objectives(mode) || mode == Mode::horde) context.subscribe(Topic::ticks);
  add_players_and_horde(start, context);
}

void Director::add_players_and_horde(const StartGame& start, const Context& context) {
  // The autopilot may come on top of the bots.
  if (std::max(start.people, start.bots) > StartGame::max_bots + 1 ||
      start.zombies > StartGame::max_zombies) {
    return context.refuse("too many players or zombies");
  }
  const std::uint32_t wanted = start.people + start.bots;
  if (wanted + start.zombies == 0) return;
  const std::vector<SpawnPlayer> starts = starts_for(wanted, mode, context);
  if (starts.empty()) return context.refuse("the level has nowhere to stand");
  for (std::uint32_t i = 0; i < wanted; ++i) {
    SpawnPlayer player = starts[i % starts.size()];
    player.team = start.teams ? smaller_team(tallies) : Team::none;
    handle(player, context);
    if (i >= start.people) context.spawn<Kind::bot>(StartBot{PlayerId(i + 1), start.skill});
  }
  const Vec3 origin = centre_at(starts.front().position, starts.front().up, context.rules().body);
  const float distance = context.rules().director.horde_distance;
  const std::vector<Vec3> places = scattered_places(start.zombies, origin, distance, context);
  if (places.size() < start.zombies)
    context.refuse("no floor for zombies lies under the first start");
  for (const Vec3 place : places) {
    handle(SpawnZombie{.position = place, .forward = origin - place, .hunting = true}, context);
  }
}

void Director::handle(const SpawnPlayer& command, const Context& context) {
  const auto place =
      context.level().standing_place(command.position, command.up, context.rules().body);
  if (!place) return context.refuse("there is no room for a player there");
  tallies.enrol(command.team);
  context.spawn<Kind::player>(
      StartPlayer{*place, command.forward, command.up, command.weapons, command.team});
}

void Director::handle(const SpawnZombie& command, const Context& context) {
  const auto place = context.level().standing_place(command.position, command.up,
                                                    context.rules().body.of(command.kind));
  if (!place) return context.refuse("there is no room for a zombie there");
  context.spawn<Kind::zombie>(StartZombie{*place, command.forward, command.kind, command.passive,
                                          command.hunting, command.up});
}

void Director::handle(const SpawnPickup& command, const Context& context) {
  context.spawn<Kind::pickup>(StartPickup{command.item, command.position, command.up});
}

void Director::handle(const RespawnPlayer& command, const Context& context) const {
  if (outcome != Outcome::running) return;
  const std::vector<SpawnPlayer> starts = starts_for(tallies.entries.size() + 1, mode, context);
  if (starts.empty()) return context.refuse("the level has nowhere to stand");
  context.send(command.player, choose_respawn(command.player, starts, context));
}

void Director::handle(const Tick& /*tick*/, const Context& context) {
  if (outcome != Outcome::running) return;
  mode == Mode::horde ? waves.tick(tallies, context) : follow_objectives(context);
}

void Director::follow_objectives(const Context& context) {
  objectives.note_where_players_are(context);
  while (const std::optional<std::uint32_t> met = objectives.advance(context)) {
    const Context deed = context.because(objectives.met_by[*met]);
    for (const SpawnZombie& zombie : context.level().plan().objectives[*met].ambush)
      handle(zombie, deed);
    if (objectives.are_all_met()) end({Outcome::won}, deed);
  }
}

void Director::handle(const Died& event, const Context& context) {
  if (outcome != Outcome::running) return;
  const auto victim = PlayerId::from(context.handled().from);
  const auto killer = PlayerId::from(event.by);
  if (mode == Mode::hook && victim) {
    if (const auto ending = score_death(tallies, victim, killer, context)) end(*ending, context);
  } else if (mode == Mode::horde && !victim && tallies.knows(killer)) {
    tallies.add(killer, {.score = context.rules().waves.kill_score, .kills = 1}, context);
  } else if (victim == first_player) {
    end({Outcome::lost}, context);
  }
}

void Director::handle(const PickupTaken& event, const Context& context) {
  objectives.note_deed(Deed::take, event.position, context);
  if (mode != Mode::hook) return;
  for (const SpawnPickup& pickup : context.level().plan().pickups) {
    if (pickup.position != event.position || pickup.item != event.item) continue;
    return context.send_after(context.rules().match.pickup_ticks, the_director, pickup);
  }
}

void Director::handle(const DoorOpened& event, const Context& context) {
  objectives.note_deed(Deed::open, event.position, context);
}

void Director::end(const GameEnded& ending, const Context& context) {
  outcome = ending.outcome;
  context.emit(ending);
}

}  // namespace zombs
