// The director's handlers for those who come into a game that is under way, and who leave it.

#include <algorithm>
#include <utility>

#include "actors/game/director/director.hpp"
#include "actors/game/director/match.hpp"
#include "actors/game/director/placement.hpp"
#include "levels/physics/queries.hpp"

namespace zombs {

void Director::handle(const Join& command, const Context& context) {
  if (command.name.empty() || company.present(command.name) != nullptr)
    return context.refuse("a person needs a name of his own");
  company.is_open = is_attended = true;
  context.subscribe(Topic::ticks);
  for (const bool by_name_too : {true, false}) {
    if (const PlayerId kept = company.kept_for(command, by_name_too))
      return company.seat(kept, command, context);
    if (std::optional<Absentee> person = absentees.recall(command, by_name_too, context))
      return readmit(command, std::move(*person), context);
  }
  const Team team = team_for(command, company.side_to_join(tallies), context);
  if (const std::vector<PlayerId> bots = company.bots_of(team, tallies); !bots.empty())
    return seat(bots.front(), command, {}, context);
  if (const PlayerId player = add_latecomer(team, std::nullopt, context))
    company.seat(player, command, context);
}

void Director::handle(const Leave& command, const Context& context) {
  Company::Member* member = company.leaving(command, context);
  if (member == nullptr) {
    if (context.handled().from != the_director) context.refuse("nobody of that name has joined");
    return;
  }
  if (command.may_return) return company.keep_place(*member, context);

  const PlayerId player = member->player;
  enrol_newcomers(context);
  remember(*member, context);
  story.withdraw(player);
  if (!company.unseat(*member, context)) {
    tallies.of(player).has_left = true;
    return;
  }
  // He has taken his score, his health and his inventory with him, so the bot begins anew.
  tallies.of(player).returns_with = 0;
  tallies.set(player, {}, context);
  const SpawnPlayer start = outfitted(first_start(context.level(), mode).value_or(SpawnPlayer{}));
  Equip equipment{start.weapons, start.items};
  std::erase_if(equipment.items, is_key);
  context.send(player, std::move(equipment));
}

void Director::handle(const Say& command, const Context& context) {
  company.say(command, context);
}

void Director::handle(const RespawnPlayer& command, const Context& context) {
  if (outcome != Outcome::running) return;
  if (!tallies.knows(command.player)) return context.refuse("there is no such player");
  // Since this timer was set he may have left, or have been brought back and have died again.
  const bool is_due =
      is_down(command.player, context) && context.tick() >= tallies.of(command.player).respawns_at;
  if (context.handled().from == the_director && !is_due) return;
  respawn(command.player, context);
}

Team Director::team_for(const Join& join, Team unless_wished, const Context& context) {
  if (!context.world().contest.teams) return Team::none;
  return join.team != Team::none ? join.team : unless_wished;
}

void Director::readmit(const Join& join, Absentee person, const Context& context) {
  const Team team = team_for(join, person.team, context);
  // To quit and return must be no quicker way out of a fight, or to a cold laser, than to die.
  const Ticks wait_ends_at = person.left_at + context.rules().match.respawn_ticks;
  const bool waits =
      mode == Mode::hook && person.belongings.health > 0 && context.tick() < wait_ends_at;
  const float returns_with = waits ? std::exchange(person.belongings.health, 0.0F) : 0;
  if (waits) person.respawns_at = wait_ends_at;
  const bool comes_down = person.belongings.health <= 0;

  // Nobody strikes a bot down by taking its place, but for the one that stood in for him just now.
  std::vector<PlayerId> bots = company.bots_of(team, tallies);
  std::erase_if(bots, [&](PlayerId bot) {
    return comes_down && !is_down(bot, context) && !(waits && bot == person.player);
  });
  PlayerId player;
  if (bots.empty()) {
    player = add_latecomer(team, person.belongings, context);
    if (!player) return;
  } else {
    player = std::ranges::count(bots, person.player) > 0 ? person.player : bots.front();
    const Character* character = find_character(context.world(), player);
    if (!comes_down && character != nullptr && !character->is_alive()) respawn(player, context);
    context.send(player, Equip{.brings = person.belongings});
    if (character != nullptr)
      entrances.add({player, footing_of(*character, context), team, person.belongings}, context);
    story.withdraw(player);
  }
  seat(player, join, person.tally, context);
  tallies.of(player).returns_with = returns_with;
  if (comes_down) respawn_at(person.respawns_at, player, context);
  if (mode == Mode::story) story.enrol(player, person.at_checkpoint, context);
}

void Director::seat(PlayerId player, const Join& join, Tally tally, const Context& context) {
  company.seat(player, join, context);
  tallies.set(player, tally, context);
  tallies.of(player).alive_since = context.tick();
}

bool Director::is_down(PlayerId player, const Context& context) const {
  const Character* character = find_character(context.world(), player);
  return character != nullptr && !character->is_alive() && !tallies.of(player).has_left &&
         entrances.of(player, context) == nullptr;
}

PlayerId Director::add_latecomer(Team team, const std::optional<Belongings>& brings,
                                 const Context& context) {
  const std::optional<SpawnPlayer> start = way_in({}, team, context);
  if (!start) {
    context.refuse("the level has nowhere to stand");
    return {};
  }
  const SpawnPlayer latecomer = outfitted(*start);
  if (mode == Mode::story) story.grant_keys(latecomer.items, context);
  return add_player(latecomer, brings, context);
}

void Director::enrol_newcomers(const Context& context) {
  if (mode != Mode::story) return;
  for (const Character& character : player_characters(context.world())) {
    // The snapshot still shows the kit that a person has just taken away with him.
    const auto player = PlayerId::from(character.id);
    const bool has_left = tallies.knows(player) && tallies.of(player).has_left;
    if (!has_left && absentees.just_left(player, context) == nullptr)
      story.enrol_if_new(character, context);
  }
}

void Director::remember(const Company::Member& member, const Context& context) {
  const PlayerId player = member.player;
  std::optional<Belongings> belongings;
  if (const PlayerStatus* status = find_player(context.world(), player))
    belongings = {find_character(context.world(), player)->health, status->kit};
  const Entrances::Entrance* entrance = entrances.of(player, context);
  if (entrance != nullptr && entrance->brings) belongings = entrance->brings;
  if (!belongings) return;  // He came and went in one tick, with nothing of his own.
  const Tallies::Entry& entry = tallies.of(player);
  if (entry.returns_with > 0) belongings->health = entry.returns_with;
  Belongings at_checkpoint = *belongings;
  if (const Placing* placing = story.retry_point().placing_of(player))
    at_checkpoint = {placing->as.health, placing->as.kit};
  absentees.remember(
      {member.name, member.key, player, context.tick(), entry.team, entry.tally, entry.respawns_at,
       story.is_between_floors(context) ? at_checkpoint : *belongings, at_checkpoint},
      context);
}

void Director::respawn_at(Ticks tick, PlayerId player, const Context& context) {
  tallies.of(player).respawns_at = tick;
  context.send_after(tick - context.tick(), the_director, RespawnPlayer{player});
}

void Director::respawn(PlayerId player, const Context& context) {
  Tallies::Entry& entry = tallies.of(player);
  const std::optional<SpawnPlayer> start = way_in(player, entry.team, context);
  if (!start) return context.refuse("the level has nowhere to stand");
  context.send(player, Respawn{start->position, start->forward, start->up});
  if (is_down(player, context)) entry.alive_since = context.tick();
  std::optional<Belongings> brings;
  const PlayerStatus* status = find_player(context.world(), player);
  if (status != nullptr && entry.returns_with > 0) {
    brings = Belongings{std::exchange(entry.returns_with, 0.0F), status->kit};
    context.send(player, Equip{.brings = brings});
  }
  entrances.add({player, {start->position, start->forward, start->up}, entry.team, brings},
                context);
}

std::optional<SpawnPlayer> Director::way_in(PlayerId player, Team team,
                                            const Context& context) const {
  const WorldSnapshot& world = context.world();
  const std::vector<SpawnPlayer> starts =
      starts_of(team, starts_for(world.players.size() + 1, mode, context), context);
  if (starts.empty()) return std::nullopt;
  SpawnPlayer start =
      is_cooperative(mode) ? starts.front() : safe_start(team, starts, entrances, context);
  if (is_cooperative(mode)) {
    const Footing checkpoint = story.retry_point().place(context);
    const Character* body = find_character(world, player);
    const Vec3 near = body != nullptr ? body->position : checkpoint.position;
    const Footing place = meeting_places(near, player, checkpoint, context).front();
    start.position = place.position;
    start.forward = place.forward;
    start.up = place.up;
  }
  start.team = team;
  return entrances.made_room_at(start, context);
}

SpawnPlayer Director::outfitted(SpawnPlayer start) const {
  if (!is_cooperative(mode)) return start;
  if (story.party.has(Item::hook) && std::ranges::count(start.weapons, WeaponKind::hook) == 0)
    start.weapons.push_back(WeaponKind::hook);
  // The keys of a start are the party's, and go to the first who comes.
  if (!tallies.entries.empty()) std::erase_if(start.items, is_key);
  return start;
}

}  // namespace zombs
