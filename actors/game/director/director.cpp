#include "actors/game/director/director.hpp"

#include <algorithm>

#include "actors/game/director/match.hpp"
#include "actors/game/director/placement.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

std::int32_t score_limit_for(const StartGame& start, const MatchRules& rules) {
  if (!traits_of(start.mode).is_match() || start.score_limit > 0) return start.score_limit;
  return start.teams ? rules.team_score_limit : rules.score_limit;
}

/// In the tick of a retry the snapshot still shows the players dead. It also still shows the game
/// as lost, which keeps it from being lost twice.
bool have_all_fallen(const WorldSnapshot& world) {
  return world.outcome == Outcome::running && !world.players.empty() &&
         std::ranges::none_of(levels::player_characters(world), &Character::is_alive);
}

}  // namespace

void Director::handle(const StartGame& start, const bus::Context& context) {
  mode = start.mode;
  // They start first, so that they hear all that follows.
  const auto has_triggers = [](const auto& floor) { return floor->triggers() != nullptr; };
  const bool waits_when_empty =
      start.is_open && (traits().has_objectives() || traits().has_waves());
  if (std::ranges::any_of(context.floors(), has_triggers))
    context.spawn<Kind::triggers>(StartTriggers{waits_when_empty});
  context.emit(GameStarted{mode, start.teams, score_limit_for(start, context.rules().match)});
  is_attended = start.people > 0 || start.is_open;
  roster.is_open = start.is_open;
  roster.skill = start.skill;
  story.furnish(mode, context);
  context.subscribe(Topic::figures);
  context.subscribe(Topic::things);
  if (traits().has_pacing) {
    context.subscribe(Topic::noises);
    context.emit(AwarenessChanged{Awareness::calm});
  }
  if (traits().has_waves()) waves.begin(context);
  if (traits().has_objectives() || traits().has_waves() || traits().has_pacing)
    context.subscribe(Topic::ticks);
  add_players_and_horde(start, context);
}

void Director::add_players_and_horde(const StartGame& start, const bus::Context& context) {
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
    const Team team = start.teams ? smaller_team(tallies) : Team::none;
    const std::vector<SpawnPlayer> own = starts_of(team, starts, context);
    // The teams take turns, so a team with its own starts moves to its next after every two
    // players.
    const std::size_t turn = start.teams && own.front().team == team ? i / 2 : i;
    SpawnPlayer player = own[turn % own.size()];
    player.team = team;
    if (turn >= own.size()) player = outfitted(player, context.rules());
    const PlayerId added =
        add_player(recent_spawns.made_room_at(player, context), std::nullopt, context);
    if (added && i >= start.people) roster.add_bot(added, context);
  }
  const Vec3 origin =
      levels::centre_at(starts.front().position, starts.front().up, context.rules().body);
  const float distance = context.rules().director.horde_distance;
  if (!scatter_horde(start.zombies, origin, distance, story.arrivals, context))
    context.refuse("no floor for zombies lies under the first start");
}

PlayerId Director::add_player(const SpawnPlayer& command, const std::optional<Belongings>& brings,
                              const bus::Context& context) {
  const auto place = context.level().standing_place(command.position, command.up,
                                                    context.rules().body, context.world().scenery);
  if (!place) {
    context.refuse("there is no room for a player there");
    return {};
  }
  context.spawn<Kind::player>(StartPlayer{*place, command.forward, command.up, command.weapons,
                                          command.team, command.items, brings});
  const PlayerId player = tallies.enrol(command.team, context);
  recent_spawns.add({player, {*place, command.forward, command.up}, command.team, brings}, context);
  return player;
}

void Director::handle(const SpawnPlayer& command, const bus::Context& context) {
  if (add_player(command, std::nullopt, context))
    roster.changed_at = std::max(roster.changed_at, context.tick());
}

void Director::handle(const SpawnZombie& command, const bus::Context& context) {
  const bool is_of_a_wave = context.handled().from == the_director;
  is_of_a_wave ? story.arrivals.add_soon(command, context)
               : story.arrivals.add_now(command, context);
}

void Director::handle(const SpawnPickup& command, const bus::Context& context) const {
  const Address sender = context.handled().from;
  if (sender.kind() != Kind::player) return spawn_pickup(command, context);
  if (story.is_between_floors(context)) return;  // He gets the key back on the new floor.
  // A key that a player drops falls, and must come to rest where his allies can get to it.
  const Vec3 hand = levels::centre_at(command.position, command.up, context.rules().body);
  const Vec3 place =
      traits().is_cooperative()
          ? resting_place(hand,
                          meeting_places(hand, sender, story.retry_point().place(context), context),
                          context)
          : ground_under(hand, context);
  spawn_pickup({command.item, place}, context);
}

void Director::handle(const Tick& /*tick*/, const bus::Context& context) {
  enrol_newcomers(context);
  scene.tick(context);
  dialogue.tick(context);
  if (outcome != Outcome::running) return;
  if (roster.is_open && traits().is_cooperative() && have_all_fallen(context.world()))
    return lose(context.because(last_death));
  if (context.world().are_countdowns_held()) {
    postpone_deadlines(context);
  } else if (traits().has_waves()) {
    waves.tick(tallies, story.arrivals.count_waiting(), context);
  }
  story.tick(mode, context);
  // The snapshot now shows a player who has joined or respawned. He may be the only ally outside a
  // pit.
  if (recent_spawns.tick == context.tick() - 1) {
    for (const PlayerStatus& player : context.world().players) save_keys(player, context);
  }
  // What is done during a scene counts once it is over, so no checkpoint or new floor cuts into it.
  if (!roster.is_in_snapshot(context) || scene.is_playing()) return;
  if (const std::optional<MessageId> deed = story.advance(mode, departed, context))
    end({Outcome::won}, context.because(*deed));
  if (story.is_between_floors(context)) dialogue = {};
}

/// This tick counts towards no wave and no timed objective. The world state does the same to the
/// countdowns that players are shown.
void Director::postpone_deadlines(const bus::Context& context) {
  if (story.objectives.set_at < context.tick()) ++story.objectives.set_at;
  if (traits().has_waves()) ++waves.phase_ends_at;
}

void Director::handle(const Died& event, const bus::Context& context) {
  if (outcome != Outcome::running || story.is_between_floors(context)) return;
  const Rules& rules = context.rules();
  const auto victim = PlayerId::from(context.handled().from);
  const auto killer = PlayerId::from(event.by);
  if (traits().has_waves() && !victim && tallies.knows(killer))
    tallies.add(killer, {.score = rules.waves.kill_score, .kills = 1}, context);
  if (!victim) return;
  if (traits().on_death != OnDeath::respawn && !roster.is_open) {
    if (victim == first_player) lose(context);
    return;
  }
  last_death = context.cause();
  const Ticks due = context.tick() + (traits().is_cooperative() ? rules.company.revive_ticks
                                                                : rules.match.respawn_ticks);
  respawn_at(due, victim, context);
  if (DepartedPlayer* person = departed.just_left(victim, context)) {
    person->belongings.health = 0;
    person->respawns_at = due;
  }
  if (!traits().is_match()) return;
  if (const auto ending = score_death(tallies, victim, killer, context)) end(*ending, context);
}

/// A player who has fallen farther than he can jump may never get out, and his allies need his
/// keys.
void Director::handle(const Landed& event, const bus::Context& context) const {
  const PlayerStatus* player =
      levels::find_player(context.world(), PlayerId::from(context.handled().from));
  if (player != nullptr && event.speed > context.rules().player.pace.jump_speed)
    save_keys(*player, context);
}

void Director::save_keys(const PlayerStatus& player, const bus::Context& context) const {
  const bool do_allies_need_keys = traits().is_cooperative() && traits().has_objectives();
  if (do_allies_need_keys && !player.kit.keys.empty() && !tallies.of(player.id).has_left &&
      is_stranded(*levels::find_character(context.world(), player.id), context)) {
    context.send(player.id, DropKeys{});
  }
}

void Director::handle(const PickupTaken& event, const bus::Context& context) {
  if (story.is_between_floors(context)) return;
  story.party.note(event.item, context.rules());
  story.objectives.note_taken(event, context);
  if (!traits().pickups_come_back || !comes_back(event.item, context.rules())) return;
  for (const SpawnPickup& pickup : context.level().plan().pickups) {
    if (pickup.position != event.position || pickup.item != event.item) continue;
    return context.send_after(context.rules().match.pickup_ticks, the_director, pickup);
  }
}

void Director::handle(const DoorOpened& event, const bus::Context& context) {
  if (story.is_between_floors(context)) return;
  if (const std::optional<std::uint32_t> door = context.level().door_at(event.position))
    story.objectives.note_done(levels::ObjectiveKind::open, *door, context);
}

void Director::handle(const Operate& command, const bus::Context& context) {
  if (!story.is_between_floors(context)) story.objectives.note_used(command.position, context);
}

void Director::handle(const SurvivorFound& /*event*/, const bus::Context& context) {
  const SurvivorStatus* survivor = levels::find_survivor(context.world(), context.handled().from);
  if (survivor == nullptr || story.is_between_floors(context)) return;
  for (const Item gift : context.level().plan().survivors.at(survivor->index).gifts)
    story.party.note(gift, context.rules());
  story.objectives.note_done(levels::ObjectiveKind::find, survivor->index, context);
}

void Director::handle(const NoiseMade& event, const bus::Context& context) {
  story.alarm.hear(event, context);
}

void Director::handle(const Screamed& /*event*/, const bus::Context& context) {
  story.alarm.raise(context.rules().awareness.per_scream, context);
}

void Director::handle(const SetAwareness& command, const bus::Context& context) {
  context.subscribe(Topic::noises);
  context.subscribe(Topic::ticks);
  story.alarm.set(command.level, context);
}

void Director::handle(const SwitchPower& command, const bus::Context& context) {
  if (story.is_between_floors(context) || story.is_power_cut != command.on) return;
  story.is_power_cut = !command.on;
  context.emit(PowerSwitched{command.on});
}

void Director::handle(const RaiseAwareness& command, const bus::Context& context) {
  if (story.is_between_floors(context)) return;
  if (!context.world().chapter.awareness) {
    context.subscribe(Topic::noises);
    context.subscribe(Topic::ticks);
  }
  story.alarm.raise_to(command.level, context);
}

void Director::handle(const Ambush& command, const bus::Context& context) {
  if (story.is_between_floors(context)) return;
  context.subscribe(Topic::ticks);
  story.ambushes.add(command.zombies, context);
}

void Director::handle(const Retry& /*command*/, const bus::Context& context) {
  if (!traits().has_checkpoints() || outcome != Outcome::lost)
    return context.refuse("no story has been lost");
  if (!roster.is_in_snapshot(context)) return context.send_after(1, the_director, Retry{});
  outcome = Outcome::running;
  enrol_newcomers(context);
  dialogue = {};
  story.retry(context);
  departed.retry(context);
}

void Director::handle(const Furnish& /*timer*/, const bus::Context& context) {
  story.furnish(mode, context);
}

void Director::lose(const bus::Context& context) {
  end({Outcome::lost}, context);
  if (traits().has_checkpoints() && is_attended)
    context.send_after(context.rules().director.retry_ticks, the_director, Retry{});
}

void Director::end(const GameEnded& ending, const bus::Context& context) {
  scene.end(context);
  dialogue = {};
  outcome = ending.outcome;
  context.emit(ending);
}

}  // namespace zombs::game::director
