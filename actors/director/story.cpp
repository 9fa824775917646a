#include "actors/director/story.hpp"

#include <algorithm>

#include "levels/queries.hpp"

namespace zombs {
namespace {

/// Each player where he stands. The dead are at the side of the first.
std::vector<Arrive> players_now(const Context& context) {
  const WorldSnapshot& world = context.world();
  std::vector<Arrive> players;
  for (const Figure& figure : player_figures(world)) {
    const Figure& place = figure.is_alive() ? figure : world.figures.front();
    players.push_back({place.position, place.forward, place.up,
                       figure.is_alive() ? figure.health : context.rules().director.retry_health,
                       find_player(world, PlayerId::from(figure.id))->kit});
  }
  return players;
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
  for (Arrive& player : again->players)
    player.health = std::max(player.health, context.rules().director.retry_health);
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
    const SpawnPlayer& place = places.at(i % std::max<std::size_t>(places.size(), 1));
    Arrive& player = start->players[i];
    player.position = next.standing_place(place.position, place.up, context.rules().body)
                          .value_or(place.position);
    player.forward = place.forward;
    player.up = place.up;
  }
  enter(std::move(start), false, context);
}

void Story::enter(Shared<Checkpoint> start, bool is_retry, const Context& context) {
  clear_floor(context);
  *this = {.begun_from = std::move(start), .furnished_at = context.tick() + 1};
  for (std::uint32_t i = 0; i < begun_from->players.size(); ++i)
    context.send(PlayerId(i + 1), begun_from->players[i]);
  context.emit(FloorEntered{begun_from->floor, context.floors()[begun_from->floor]->plan().name,
                            is_retry, begun_from->survivors_found});
  context.send_after(1, the_director, Furnish{});
}

}  // namespace zombs
