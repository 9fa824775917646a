#include "actors/director/director.hpp"

#include <algorithm>

#include "actors/director/match.hpp"
#include "actors/director/placement.hpp"
#include "levels/queries.hpp"

namespace zombs {
namespace {

/// The level's own starts or, if it has none, as many as are wanted: the middle, then anywhere.
std::vector<SpawnPlayer> starts_for(std::uint32_t players, Mode mode, const Context& context) {
  std::vector<SpawnPlayer> starts = context.level().plan().starts;
  if (const auto middle = starts.empty() ? first_start(context.level(), mode) : std::nullopt) {
    starts.push_back(*middle);
    for (const Vec3 place :
         scattered_places(std::max(players, 1U) - 1, middle->position, 0, context)) {
      starts.push_back({place});
    }
  }
  for (SpawnPlayer& start : starts) start = armed_for(mode, std::move(start));
  return starts;
}

std::int32_t score_limit_for(const StartGame& start, const MatchRules& rules) {
  if (start.mode != Mode::hook || start.score_limit > 0) return start.score_limit;
  return start.teams ? rules.team_score_limit : rules.score_limit;
}

const Figure* ally_on_the_floor(const WorldSnapshot& world) {
  return nearest_player_that(world, Vec3(0),
                             [](const Figure& each) { return each.up == level_up; });
}

/// In the tick of a retry the snapshot still shows them dead, but it shows the game as lost too.
bool have_all_fallen(const WorldSnapshot& world) {
  return world.outcome == Outcome::running && !world.players.empty() &&
         std::ranges::none_of(player_figures(world), &Figure::is_alive);
}

}  // namespace

void Director::handle(const StartGame& start, const Context& context) {
  mode = start.mode;
  context.emit(GameStarted{mode, start.teams, score_limit_for(start, context.rules().match)});
  is_attended = start.people > 0 || start.is_open;
  company.is_open = start.is_open;
  company.skill = start.skill;
  story.furnish(mode, context);
  context.subscribe(Topic::figures);
  context.subscribe(Topic::things);
  if (mode == Mode::story) {
    context.subscribe(Topic::noises);
    context.emit(AwarenessChanged{Awareness::calm});
  }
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
    const PlayerId added = add_player(player, context);
    if (added && i >= start.people) company.add_bot(added, context);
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

PlayerId Director::add_player(const SpawnPlayer& command, const Context& context) {
  const auto place =
      context.level().standing_place(command.position, command.up, context.rules().body);
  if (!place) {
    context.refuse("there is no room for a player there");
    return {};
  }
  context.spawn<Kind::player>(StartPlayer{*place, command.forward, command.up, command.weapons,
                                          command.team, command.items});
  return tallies.enrol(command.team);
}

std::optional<SpawnPlayer> Director::way_in(PlayerId player, const Context& context) const {
  const std::vector<PlayerStatus>& players = context.world().players;
  const std::vector<SpawnPlayer> starts = starts_for(players.size() + 1, mode, context);
  if (starts.empty()) return std::nullopt;
  if (!company.is_open || !is_cooperative(mode)) return safe_start(player, starts, context);
  SpawnPlayer start = starts.front();
  if (const Figure* ally = ally_on_the_floor(context.world())) {
    start.position = ally->position;
    start.forward = ally->forward;
    start.up = ally->up;
  }
  // There is one hook to be found, and all need it.
  const auto has_hook = [](const PlayerStatus& each) { return each.kit.has(WeaponKind::hook); };
  if (std::ranges::any_of(players, has_hook)) start.weapons.push_back(WeaponKind::hook);
  std::erase_if(start.items, [&](Item item) { return is_key(item) && !players.empty(); });
  return start;
}

void Director::handle(const SpawnPlayer& command, const Context& context) {
  add_player(command, context);
}

void Director::handle(const Join& command, const Context& context) {
  if (command.name.empty() || company.is_here(command.name))
    return context.refuse("a person needs a name of his own");
  company.is_open = is_attended = true;
  const Team team = context.world().contest.teams ? company.team_for(command, tallies) : Team::none;
  if (company.take_over(command, team, tallies, context)) return;
  std::optional<SpawnPlayer> start = way_in({}, context);
  if (!start) return context.refuse("the level has nowhere to stand");
  start->team = team;
  if (const PlayerId player = add_player(*start, context))
    company.add_person(player, command.name, context);
}

void Director::handle(const Leave& command, const Context& context) {
  company.leave(command, tallies, context);
}

void Director::handle(const Say& command, const Context& context) {
  company.say(command, context);
}

void Director::handle(const SpawnZombie& command, const Context& context) {
  spawn_zombie(command, context);
}

void Director::handle(const SpawnPickup& command, const Context& context) {
  spawn_pickup(command, context);
}

void Director::handle(const RespawnPlayer& command, const Context& context) const {
  if (outcome != Outcome::running) return;
  // Since this timer was set he may have left, or a new floor may have brought him back.
  const Figure* figure = find_figure(context.world(), command.player);
  if (context.handled().from == the_director && (figure == nullptr || figure->is_alive())) return;
  const std::optional<SpawnPlayer> start = way_in(command.player, context);
  if (!start) return context.refuse("the level has nowhere to stand");
  context.send(command.player, Respawn{start->position, start->forward, start->up});
}

void Director::handle(const Tick& /*tick*/, const Context& context) {
  if (outcome != Outcome::running) return;
  if (company.is_open && is_cooperative(mode) && have_all_fallen(context.world()))
    return lose(context.because(last_death));
  if (mode == Mode::horde) waves.tick(tallies, context);
  if (const std::optional<MessageId> deed = story.tick(mode, context))
    end({Outcome::won}, context.because(*deed));
}

void Director::handle(const Died& event, const Context& context) {
  if (outcome != Outcome::running) return;
  const auto victim = PlayerId::from(context.handled().from);
  const auto killer = PlayerId::from(event.by);
  if (mode == Mode::hook && victim) {
    if (const auto ending = score_death(tallies, victim, killer, context)) end(*ending, context);
  } else if (mode == Mode::horde && !victim && tallies.knows(killer)) {
    tallies.add(killer, {.score = context.rules().waves.kill_score, .kills = 1}, context);
  } else if (victim && company.is_open) {
    last_death = context.cause();
    const Rules& rules = context.rules();
    context.send_after(
        is_cooperative(mode) ? rules.company.revive_ticks : rules.match.respawn_ticks, the_director,
        RespawnPlayer{victim});
  } else if (victim == first_player) {
    lose(context);
  }
}

void Director::handle(const PickupTaken& event, const Context& context) {
  story.note_deed(Deed::take, event.position, context);
  if (mode != Mode::hook) return;
  for (const SpawnPickup& pickup : context.level().plan().pickups) {
    if (pickup.position != event.position || pickup.item != event.item) continue;
    return context.send_after(context.rules().match.pickup_ticks, the_director, pickup);
  }
}

void Director::handle(const DoorOpened& event, const Context& context) {
  story.note_deed(Deed::open, event.position, context);
}

void Director::handle(const Operate& command, const Context& context) {
  story.note_deed(Deed::use, command.position, context);
}

void Director::handle(const SurvivorFound& event, const Context& context) {
  story.note_deed(Deed::find, event.position, context);
}

void Director::handle(const NoiseMade& event, const Context& context) {
  story.alarm.hear(event, context);
}

void Director::handle(const Screamed& /*event*/, const Context& context) {
  story.alarm.raise(context.rules().awareness.per_scream, context);
}

void Director::handle(const SetAwareness& command, const Context& context) {
  context.subscribe(Topic::noises);
  context.subscribe(Topic::ticks);
  story.alarm.set(command.level, context);
}

void Director::handle(const Ambush& command, const Context& context) {
  context.subscribe(Topic::ticks);
  story.ambushes.add(command.zombies, 0, context);
}

void Director::handle(const Retry& /*command*/, const Context& context) {
  if (mode != Mode::story || outcome != Outcome::lost)
    return context.refuse("no story has been lost");
  outcome = Outcome::running;
  story.retry(context);
}

void Director::handle(const Furnish& /*timer*/, const Context& context) {
  story.furnish(mode, context);
}

void Director::lose(const Context& context) {
  end({Outcome::lost}, context);
  if (mode == Mode::story && is_attended)
    context.send_after(context.rules().director.retry_ticks, the_director, Retry{});
}

void Director::end(const GameEnded& ending, const Context& context) {
  outcome = ending.outcome;
  context.emit(ending);
}

}  // namespace zombs
