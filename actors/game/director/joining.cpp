// The director's handlers for those who come into a game that is under way, and who leave it.

#include <algorithm>
#include <utility>

#include "actors/game/director/director.hpp"
#include "actors/game/director/match.hpp"
#include "actors/game/director/placement.hpp"
#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::game::director {

void Director::handle(const Join& command, const bus::Context& context) {
  if (command.name.empty() || roster.present(command.name) != nullptr)
    return context.refuse("a person needs a name of his own");
  roster.is_open = is_attended = true;
  context.subscribe(Topic::ticks);
  for (const MatchBy match_by : {MatchBy::key_and_name, MatchBy::key}) {
    if (const PlayerId kept = roster.kept_for(command, match_by))
      return roster.seat(kept, command, context);
    if (std::optional<DepartedPlayer> person = departed.recall(command, match_by, context))
      return readmit(command, std::move(*person), context);
  }
  const Team team = team_for(command, roster.side_to_join(tallies), context);
  if (const std::vector<PlayerId> bots = roster.bots_of(team, tallies); !bots.empty())
    return seat(bots.front(), command, {}, context);
  if (const PlayerId player = add_latecomer(team, std::nullopt, context))
    roster.seat(player, command, context);
}

void Director::handle(const Leave& command, const bus::Context& context) {
  Roster::Member* member = roster.leaving(command, context);
  if (member == nullptr) {
    if (context.handled().from != the_director) context.refuse("nobody of that name has joined");
    return;
  }
  if (command.may_return) return roster.keep_place(*member, context);

  const PlayerId player = member->player;
  enrol_newcomers(context);
  remember(*member, context);
  story.withdraw(player);
  if (!roster.unseat(*member, context)) {
    tallies.of(player).has_left = true;
    return;
  }
  // He has taken his score, his health and his inventory with him, so the bot begins anew.
  tallies.of(player).returns_with = 0;
  tallies.set(player, {}, context);
  const Rules& rules = context.rules();
  const SpawnPlayer start =
      outfitted(first_start(context.level(), mode, rules).value_or(SpawnPlayer{}), rules);
  Equip equipment{start.weapons, start.items};
  std::erase_if(equipment.items, [&](Item item) { return rules.is_key(item); });
  context.send(player, std::move(equipment));
}

void Director::handle(const Say& command, const bus::Context& context) {
  roster.say(command, context);
}

void Director::handle(const RespawnPlayer& command, const bus::Context& context) {
  if (outcome != Outcome::running) return;
  if (!tallies.knows(command.player)) return context.refuse("there is no such player");
  // Since this timer was set he may have left, or have been brought back and have died again.
  const bool is_due =
      is_down(command.player, context) && context.tick() >= tallies.of(command.player).respawns_at;
  if (context.handled().from == the_director && !is_due) return;
  respawn(command.player, context);
}

Team Director::team_for(const Join& join, Team fallback, const bus::Context& context) {
  if (!context.world().contest.teams) return Team::none;
  return join.team != Team::none ? join.team : fallback;
}

void Director::readmit(const Join& join, DepartedPlayer person, const bus::Context& context) {
  const Team team = team_for(join, person.team, context);
  const float withheld_health =
      traits().on_death == OnDeath::respawn ? person.serve_respawn_wait(context) : 0;
  PlayerId player = bot_to_replace(person, team, withheld_health > 0, context);
  if (player) {
    take_over(player, person.belongings, context);
  } else {
    player = add_latecomer(team, person.belongings, context);
  }
  if (!player) return;
  seat(player, join, person.tally, context);
  tallies.of(player).returns_with = withheld_health;
  if (person.is_dead()) respawn_at(person.respawns_at, player, context);
  if (traits().has_checkpoints()) story.enrol(player, person.at_checkpoint, context);
}

/// A person who returns dead must not kill a living bot by taking its place. The exception is his
/// own former player, if he is dead only to serve the wait.
PlayerId Director::bot_to_replace(const DepartedPlayer& person, Team team, bool is_only_waiting,
                                  const bus::Context& context) const {
  const auto can_replace = [&](PlayerId bot) { return !person.is_dead() || is_down(bot, context); };
  const std::vector<PlayerId> bots = roster.bots_of(team, tallies);
  if (std::ranges::count(bots, person.player) > 0 &&
      (is_only_waiting || can_replace(person.player)))
    return person.player;
  const auto other = std::ranges::find_if(bots, can_replace);
  return other != bots.end() ? *other : PlayerId();
}

void Director::take_over(PlayerId player, const Belongings& belongings,
                         const bus::Context& context) {
  const Character* character = levels::find_character(context.world(), player);
  if (belongings.health > 0 && character != nullptr && !character->is_alive())
    respawn(player, context);
  context.send(player, Equip{.brings = belongings});
  if (character != nullptr) {
    recent_spawns.add(
        {player, ground_pose_of(*character, context), tallies.of(player).team, belongings},
        context);
  }
  story.withdraw(player);
}

void Director::seat(PlayerId player, const Join& join, Tally tally, const bus::Context& context) {
  roster.seat(player, join, context);
  tallies.set(player, tally, context);
  tallies.of(player).alive_since = context.tick();
}

bool Director::is_down(PlayerId player, const bus::Context& context) const {
  const Character* character = levels::find_character(context.world(), player);
  return character != nullptr && !character->is_alive() && !tallies.of(player).has_left &&
         recent_spawns.of(player, context) == nullptr;
}

PlayerId Director::add_latecomer(Team team, const std::optional<Belongings>& brings,
                                 const bus::Context& context) {
  const std::optional<SpawnPlayer> start = late_start({}, team, context);
  if (!start) {
    context.refuse("the level has nowhere to stand");
    return {};
  }
  const SpawnPlayer latecomer = outfitted(*start, context.rules());
  if (traits().has_checkpoints()) story.grant_keys(latecomer.items, context);
  return add_player(latecomer, brings, context);
}

void Director::enrol_newcomers(const bus::Context& context) {
  if (!traits().has_checkpoints()) return;
  for (const Character& character : levels::player_characters(context.world())) {
    // The snapshot still shows the kit that a person has just taken away with him.
    const auto player = PlayerId::from(character.id);
    const bool has_left = tallies.knows(player) && tallies.of(player).has_left;
    if (!has_left && departed.just_left(player, context) == nullptr)
      story.enrol_if_new(character, context);
  }
}

void Director::remember(const Roster::Member& member, const bus::Context& context) {
  const PlayerId player = member.player;
  std::optional<Belongings> belongings;
  if (const PlayerStatus* status = levels::find_player(context.world(), player))
    belongings = {levels::find_character(context.world(), player)->health, status->kit};
  const RecentSpawns::Spawn* spawn = recent_spawns.of(player, context);
  if (spawn != nullptr && spawn->brings) belongings = spawn->brings;
  if (!belongings) return;  // He came and went in one tick, with nothing of his own.
  const Tallies::Entry& entry = tallies.of(player);
  if (entry.returns_with > 0) belongings->health = entry.returns_with;
  Belongings at_checkpoint = *belongings;
  if (const SavedPlayer* saved = story.retry_point().find_saved(player))
    at_checkpoint = {saved->as.health, saved->as.kit};
  departed.remember(
      {member.name, member.key, player, context.tick(), entry.team, entry.tally, entry.respawns_at,
       story.is_between_floors(context) ? at_checkpoint : *belongings, at_checkpoint},
      context);
}

void Director::respawn_at(Ticks tick, PlayerId player, const bus::Context& context) {
  tallies.of(player).respawns_at = tick;
  context.send_after(tick - context.tick(), the_director, RespawnPlayer{player});
}

void Director::respawn(PlayerId player, const bus::Context& context) {
  Tallies::Entry& entry = tallies.of(player);
  const std::optional<SpawnPlayer> start = late_start(player, entry.team, context);
  if (!start) return context.refuse("the level has nowhere to stand");
  context.send(player, Respawn{start->position, start->forward, start->up});
  if (is_down(player, context)) entry.alive_since = context.tick();
  std::optional<Belongings> brings;
  const PlayerStatus* status = levels::find_player(context.world(), player);
  if (status != nullptr && entry.returns_with > 0) {
    brings = Belongings{std::exchange(entry.returns_with, 0.0F), status->kit};
    context.send(player, Equip{.brings = brings});
  }
  recent_spawns.add({player, {start->position, start->forward, start->up}, entry.team, brings},
                    context);
}

std::optional<SpawnPlayer> Director::late_start(PlayerId player, Team team,
                                                const bus::Context& context) const {
  const WorldSnapshot& world = context.world();
  const std::vector<SpawnPlayer> starts =
      starts_of(team, starts_for(world.players.size() + 1, mode, context), context);
  if (starts.empty()) return std::nullopt;
  SpawnPlayer start =
      traits().is_cooperative() ? starts.front() : safe_start(team, starts, recent_spawns, context);
  if (traits().is_cooperative()) {
    const GroundPose checkpoint = story.retry_point().place(context);
    const Character* body = levels::find_character(world, player);
    const Vec3 near = body != nullptr ? body->position : checkpoint.position;
    const GroundPose place = meeting_places(near, player, checkpoint, context).front();
    start.position = place.position;
    start.forward = place.forward;
    start.up = place.up;
  }
  start.team = team;
  return recent_spawns.made_room_at(start, context);
}

SpawnPlayer Director::outfitted(SpawnPlayer start, const Rules& rules) const {
  if (!traits().is_cooperative()) return start;
  const std::optional<Item> hook = story.party.hook(rules);
  if (hook && !has_hook(start.weapons, rules))
    start.weapons.push_back(rules.of(*hook).weapon.value());
  // Only the first player gets the keys of a start, so that no key exists twice.
  if (!tallies.entries.empty())
    std::erase_if(start.items, [&](Item item) { return rules.is_key(item); });
  return start;
}

}  // namespace zombs::game::director
