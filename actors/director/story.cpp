#include "actors/director/story.hpp"

#include <algorithm>

#include "actors/director/placement.hpp"
#include "levels/queries.hpp"

namespace zombs {
namespace {

/// Each player where he stands. The dead are at the side of the first who lives.
std::vector<Placing> players_now(const Context& context) {
  const WorldSnapshot& world = context.world();
  const std::span<const Figure> figures = player_figures(world);
  const auto living = std::ranges::find_if(figures, &Figure::is_alive);
  std::vector<Placing> players;
  for (const Figure& figure : figures) {
    const auto id = PlayerId::from(figure.id);
    const Figure& place = figure.is_alive() || living == figures.end() ? figure : *living;
    const float health = figure.is_alive() ? figure.health : context.rules().director.retry_health;
    players.push_back(
        {id, {place.position, place.forward, place.up, health, find_player(world, id)->kit}});
  }
  return players;
}

void put_at(const SpawnPlayer& start, const Level& level, const Rules& rules, Arrive& player) {
  player.position =
      level.standing_place(start.position, start.up, rules.body).value_or(start.position);
  player.forward = start.forward;
  player.up = start.up;
}

/// A checkpoint's players, for those who are in the game now. One who came later keeps what he
/// has, and the keys of one who has left go to the first.
std::vector<Placing> those_present(const std::vector<Placing>& saved, const Context& context) {
  std::vector<Placing> present = players_now(context);
  for (Placing& each : present) {
    const auto own = std::ranges::find(saved, each.player, &Placing::player);
    if (own != saved.end()) {
      each.as = own->as;
    } else if (!saved.empty()) {
      each.as = {saved[0].as.position, saved[0].as.forward, saved[0].as.up, each.as.health,
                 each.as.kit};
    } else if (const auto start = first_start(context.level(), Mode::story)) {
      put_at(*start, context.level(), context.rules(), each.as);
    }
  }
  for (const Placing& each : saved) {
    if (present.empty() || find_player(context.world(), each.player) != nullptr) continue;
    Kit& heir = present.front().as.kit;
    for (const Item key : each.as.kit.keys) {
      if (heir.count_of(key) == 0) heir.keys.push_back(key);
    }
  }
  return present;
}

/// There is one hook to be found, and from there on all need it.
void share_the_hook(const std::vector<Placing>& saved, std::vector<Placing>& present) {
  const auto has_hook = [](const Placing& each) { return each.as.kit.has(WeaponKind::hook); };
  if (std::ranges::none_of(saved, has_hook)) return;
  for (Placing& each : present) {
    if (has_hook(each)) continue;
    each.as.kit.weapons.push_back(WeaponKind::hook);
    each.as.kit.tiers.push_back(1);
  }
}

}  // namespace

void Story::furnish(Mode mode, const Context& context) {
  if (!begun_from) {
    begun_from =
        std::make_shared<Checkpoint>(Checkpoint{0, Contents::of(context.level(), context.rules())});
    furnished_at = context.tick();
  } else if (context.tick() != furnished_at || context.handled().from != the_director) {
    return context.refuse("the floor is furnished");
  }
  clear_floor(context);  // Of whatever arrived in the very tick in which the last one was left.
  begun_from->contents.spawn(context);
  if (!has_objectives(mode)) return;
  begun_from->objectives ? void(objectives = *begun_from->objectives) : objectives.begin(context);
  objectives.announce(context);
  tempo.since = context.tick();
}

std::optional<MessageId> Story::tick(Mode mode, const Context& context) {
  if (context.world().tick < furnished_at) return std::nullopt;
  if (!std::exchange(has_settled, true)) settle(context);
  if (context.world().chapter.awareness) alarm.tick(context);
  if (mode == Mode::story) tempo.tick(context);
  ambushes.tick(context);
  if (!has_objectives(mode)) return std::nullopt;

  // One in a tick, so that the snapshot of a checkpoint shows all that the earlier ones did.
  objectives.watch(context);
  const std::optional<std::uint32_t> index = objectives.advance(context);
  if (!index) return std::nullopt;
  const Context deed = context.because(objectives.met_by[*index]);
  if (!objectives.are_all_met()) {
    const ObjectivePlan& met = context.level().plan().objectives[*index];
    if (met.checkpoint) save(deed);
    bring_on(met, deed);
  } else if (context.world().chapter.floor + 1 < context.floors().size()) {
    go_to_next_floor(deed);
  } else {
    return deed.cause();
  }
  return std::nullopt;
}

void Story::note_deed(Deed deed, Vec3 position, const Context& context) {
  // What is done as a floor is left is no deed on the next.
  if (context.tick() >= furnished_at) objectives.note_deed(deed, position, context);
}

void Story::retry(const Context& context) {
  auto again = std::make_shared<Checkpoint>(checkpoint ? *checkpoint : *begun_from);
  for (Placing& player : again->players)
    player.as.health = std::max(player.as.health, context.rules().director.retry_health);
  enter(std::move(again), true, context);
}

/// Does what has to wait until the snapshot knows the floor's actors.
void Story::settle(const Context& context) {
  const std::span<const Figure> zombies = zombie_figures(context.world());
  if (!zombies.empty()) first_zombie = ZombieId::from(zombies.front().id);
  if (begun_from->players.empty()) {
    auto first = std::make_shared<Checkpoint>(*begun_from);
    first->players = players_now(context);
    begun_from = std::move(first);
  }
  if (begun_from->objectives)
    bring_on(context.level().plan().objectives[begun_from->objectives->current - 1], context);
}

void Story::save(const Context& context) {
  const Chapter& chapter = context.world().chapter;
  checkpoint = std::make_shared<Checkpoint>(
      Checkpoint{chapter.floor, begun_from->contents.remainder(first_zombie, context),
                 players_now(context), chapter.survivors_found, objectives});

  context.emit(CheckpointReached{objectives.current});
}

void Story::bring_on(const ObjectivePlan& met, const Context& context) {
  for (const Vec3 place : met.opens) {
    if (const auto door = context.level().door_at(place))
      context.send(context.world().doors[*door].id, ReleaseDoor{});
  }
  if (met.alarm) alarm.raise_to(*met.alarm, context);
  ambushes.add(met.ambush, 0, context);
  for (const ReinforcementPlan& later : met.reinforcements)
    ambushes.add(later.zombies, ticks_in(later.seconds), context);
}

void Story::go_to_next_floor(const Context& context) {
  const Chapter& chapter = context.world().chapter;
  const Level& next = *context.floors()[chapter.floor + 1];
  auto start = std::make_shared<Checkpoint>(
      Checkpoint{chapter.floor + 1, Contents::of(next, context.rules()), players_now(context),
                 chapter.survivors_found});
  const std::vector<SpawnPlayer>& places = next.plan().starts;
  for (std::size_t i = 0; i < start->players.size(); ++i) {
    put_at(places.at(i % std::max<std::size_t>(places.size(), 1)), next, context.rules(),
           start->players[i].as);
  }
  enter(std::move(start), false, context);
}

void Story::enter(Shared<Checkpoint> start, bool is_retry, const Context& context) {
  clear_floor(context);
  *this = {.begun_from = std::move(start), .furnished_at = context.tick() + 1};
  std::vector<Placing> present = those_present(begun_from->players, context);
  share_the_hook(begun_from->players, present);
  for (const Placing& each : present) context.send(each.player, each.as);
  context.emit(FloorEntered{begun_from->floor, context.floors()[begun_from->floor]->plan().name,
                            is_retry, begun_from->survivors_found});
  context.send_after(1, the_director, Furnish{});
}

}  // namespace zombs
