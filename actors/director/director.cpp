#include "actors/director/director.hpp"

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

}  // namespace

void Director::handle(const StartGame& start, const Context& context) {
  mode = start.mode;
  context.emit(GameStarted{mode, start.teams, score_limit_for(start, context.rules().match)});
  is_attended = start.people > 0;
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
  context.spawn<Kind::player>(StartPlayer{*place, command.forward, command.up, command.weapons,
                                          command.team, command.items});
}

void Director::handle(const SpawnZombie& command, const Context& context) {
  spawn_zombie(command, context);
}

void Director::handle(const SpawnPickup& command, const Context& context) {
  spawn_pickup(command, context);
}

void Director::handle(const RespawnPlayer& command, const Context& context) const {
  if (outcome != Outcome::running) return;
  const std::vector<SpawnPlayer> starts = starts_for(tallies.entries.size() + 1, mode, context);
  if (starts.empty()) return context.refuse("the level has nowhere to stand");
  context.send(command.player, choose_respawn(command.player, starts, context));
}

void Director::handle(const Tick& /*tick*/, const Context& context) {
  if (outcome != Outcome::running) return;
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
  } else if (victim == first_player) {
    end({Outcome::lost}, context);
    if (mode == Mode::story && is_attended)
      context.send_after(context.rules().director.retry_ticks, the_director, Retry{});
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

void Director::end(const GameEnded& ending, const Context& context) {
  outcome = ending.outcome;
  context.emit(ending);
}

}  // namespace zombs
