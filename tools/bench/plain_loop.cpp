#include "tools/bench/plain_loop.hpp"

#include "levels/figure_index.hpp"
#include "levels/queries.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs {

PlainLoop::PlainLoop(const Bus& bus)
    : world_(std::make_shared<WorldSnapshot>(*bus.world())),
      round_{bus.setting(), bus.tick(), world_} {
  for (const StoredActor& actor : bus.keyframe().actors) {
    if (actor.address.kind() != Kind::zombie) continue;
    members_.push_back(decode<Member>(to_value(*actor.behaviour.copy, actor.address.text())));
  }
}

WorldSnapshot PlainLoop::surroundings(const WorldSnapshot& world) {
  const std::span<const Figure> players = player_figures(world);
  return {.tick = world.tick,
          .figures = {players.begin(), players.end()},
          .players = world.players,
          .noises = world.noises,
          .routes = world.routes};
}

void PlainLoop::step(const WorldSnapshot& next) {
  ++round_.tick;
  const Envelope tick{.tick = round_.tick};
  // A zombie knows the others only by the crowd's index, so the figures can change in place.
  auto figure = std::ranges::next(world_->figures.begin(), std::ssize(next.figures));
  for (Member& member : members_) {
    Zombie& zombie = member.state;
    zombie.handle(Tick{}, Context(round_, tick, figure->id, member.random, unread_));
    unread_.clear();
    figure->velocity = (zombie.motion.position - figure->position) / tick_seconds;
    figure->position = zombie.motion.position;
    figure->forward = zombie.motion.forward;
    figure->activity = zombie.activity;
    ++figure;
  }
  std::ranges::copy(next.figures, world_->figures.begin());
  world_->tick = next.tick;
  world_->players = next.players;
  world_->noises = next.noises;
  world_->routes = next.routes;
  index_figures(round_.setting.floors.front()->grid(), *world_, round_.setting.rules->body);
}

}  // namespace zombs
