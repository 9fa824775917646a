// The director's handlers for those who come into a game that is under way, and who leave it.

#include <algorithm>
#include <utility>

#include "actors/director/director.hpp"
#include "actors/director/match.hpp"
#include "actors/director/placement.hpp"
#include "levels/queries.hpp"

namespace zombs {

void Director::handle(const Join& command, const Context& context) {
  if (command.name.empty() || company.present(command.name) != nullptr)
    return context.refuse("a person needs a name of his own");
  company.is_open = is_attended = true;
  context.subscribe(Topic::ticks);
  for (const bool by_name_too : {true, false}) {
    if (const PlayerId kept = company.kept_for(command, by_name_too))
      return company.seat(kept, command, context);
    if (const std::optional<Absentee> person = absentees.recall(command, by_name_too, context))
      return readmit(command, *person, context);
  }
  const Team team = team_for(command, company.side_to_join(tallies), context);
  PlayerId player = company.bots_place(team, {}, tallies);
  if (player) {
    tallies.set(player, {}, context);
  } else {
    player = add_latecomer(team, std::nullopt, context);
  }
  if (player) company.seat(player, command, context);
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
  // He has taken his score and his inventory with him, so the bot begins anew.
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
  const Figure* figure = find_figure(context.world(), command.player);
  const Tallies::Entry& entry = tallies.of(command.player);
  const bool is_down = figure != nullptr && !figure->is_alive() && !entry.has_left &&
                       entrances.of(command.player, context) == nullptr;
  const bool is_timer = context.handled().from == the_director;
  if (is_timer && (!is_down || context.tick() < entry.respawns_at)) return;
  respawn(command.player, context);
}

Team Director::team_for(const Join& join, Team unless_wished, const Context& context) {
  if (!context.world().contest.teams) return Team::none;
  return join.team != Team::none ? join.team : unless_wished;
}

void Director::readmit(const Join& join, const Absentee& person, const Context& context) {
  const Team team = team_for(join, person.team, context);
  const bool is_down = person.belongings.health <= 0;
  PlayerId player = company.bots_place(team, person.player, tallies);
  if (player) {
    const Figure* figure = find_figure(context.world(), player);
    if (!is_down && figure != nullptr && !figure->is_alive()) respawn(player, context);
    context.send(player, Equip{.brings = person.belongings});
    if (figure != nullptr)
      entrances.add({player, footing_of(*figure, context), team, person.belongings}, context);
    story.withdraw(player);
  } else {
    player = add_latecomer(team, person.belongings, context);
    if (!player) return;
  }
  company.seat(player, join, context);
  tallies.set(player, person.tally, context);
  if (is_down) respawn_at(person.respawns_at, player, context);
  if (mode == Mode::story) story.enrol(player, person.at_checkpoint, context);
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
  for (const Figure& figure : player_figures(context.world())) {
    // The snapshot still shows the kit that a person has just taken away with him.
    const auto player = PlayerId::from(figure.id);
    const bool has_left = tallies.knows(player) && tallies.of(player).has_left;
    if (!has_left && absentees.just_left(player, context) == nullptr)
      story.enrol_if_new(figure, context);
  }
}

void Director::remember(const Company::Member& member, const Context& context) {
  const PlayerId player = member.player;
  std::optional<Belongings> belongings;
  if (const PlayerStatus* status = find_player(context.world(), player))
    belongings = {find_figure(context.world(), player)->health, status->kit};
  const Entrances::Entrance* entrance = entrances.of(player, context);
  if (entrance != nullptr && entrance->brings) belongings = entrance->brings;
  if (!belongings) return;  // He came and went in one tick, with nothing of his own.
  Belongings at_checkpoint = *belongings;
  if (const Placing* placing = story.retry_point().placing_of(player))
    at_checkpoint = {placing->as.health, placing->as.kit};
  const Tallies::Entry& entry = tallies.of(player);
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
  const Team team = tallies.of(player).team;
  const std::optional<SpawnPlayer> start = way_in(player, team, context);
  if (!start) return context.refuse("the level has nowhere to stand");
  context.send(player, Respawn{start->position, start->forward, start->up});
  entrances.add({player, {start->position, start->forward, start->up}, team}, context);
}

std::optional<SpawnPlayer> Director::way_in(PlayerId player, Team team,
                                            const Context& context) const {
  const WorldSnapshot& world = context.world();
  const std::vector<SpawnPlayer> starts =
      starts_of(team, starts_for(world.players.size() + 1, mode, context));
  if (starts.empty()) return std::nullopt;
  SpawnPlayer start =
      is_cooperative(mode) ? starts.front() : safe_start(team, starts, entrances, context);
  if (is_cooperative(mode)) {
    const Footing checkpoint = story.retry_point().place(context);
    const Figure* body = find_figure(world, player);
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
