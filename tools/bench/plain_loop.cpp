#include "tools/bench/plain_loop.hpp"

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs::bench {

PlainLoop::PlainLoop(const bus::Bus& bus)
    : world_(std::make_shared<WorldSnapshot>(*bus.world())),
      round_{bus.setting(), bus.tick(), world_} {
  for (const bus::StoredActor& actor : bus.keyframe().actors) {
    if (actor.address.kind() != Kind::zombie) continue;
    members_.push_back(decode<Member>(
        to_value(*actor.behaviour.copy, bus.names(), actor.address.text()), bus.names()));
  }
}

PlainLoop::Surroundings PlainLoop::surroundings(const bus::Bus& bus) {
  const WorldSnapshot& world = *bus.world();
  const std::span<const Character> players = levels::player_characters(world);
  Surroundings around{{.tick = world.tick,
                       .characters = {players.begin(), players.end()},
                       .players = world.players,
                       .noises = world.noises,
                       .routes = world.routes}};
  for (const Envelope& each : bus.log()) {
    if (each.body.as<AttackAllowed>() != nullptr) around.turns.push_back(each);
  }
  return around;
}

void PlainLoop::step(const Surroundings& around) {
  const WorldSnapshot& next = around.world;
  ++round_.tick;
  const Envelope tick{.tick = round_.tick};
  // A zombie knows the others only by the crowd's index, so the characters can change in place.
  auto character = std::ranges::next(world_->characters.begin(), std::ssize(next.characters));
  for (Member& member : members_) {
    game::zombie::Zombie& zombie = member.state;
    zombie.handle(Tick{}, bus::Context(round_, tick, character->id, member.random, unread_));
    for (const Envelope& turn : around.turns) {
      if (turn.to != character->id) continue;
      zombie.handle(AttackAllowed{}, bus::Context(round_, turn, turn.to, member.random, unread_));
    }
    unread_.clear();
    character->velocity = (zombie.motion.position - character->position) / tick_seconds;
    character->position = zombie.motion.position;
    character->forward = zombie.motion.forward;
    character->activity = zombie.activity;
    ++character;
  }
  std::ranges::copy(next.characters, world_->characters.begin());
  world_->tick = next.tick;
  world_->players = next.players;
  world_->noises = next.noises;
  world_->routes = next.routes;
  levels::index_characters(round_.setting.floors.front()->grid(), *world_,
                           round_.setting.rules->body);
}

}  // namespace zombs::bench
