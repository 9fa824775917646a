#include "actors/app/autopilot.hpp"

#include <utility>

#include "actors/game/roles.hpp"

namespace zombs::app {

Autopilot::Autopilot(bus::Runtime& runtime, const bus::Setting& setting, Skill skill)
    : bus_(runtime, game::all_roles(), setting), skill_(skill) {}

std::vector<Input> Autopilot::play(const network::ClientTick& client_tick) {
  const Address network(Kind::network);
  auto world = std::make_shared<WorldSnapshot>(*client_tick.world);
  world->people.clear();  // Or it would give its place up to the person that it is.
  std::vector<Input> inputs{{network, the_bus, SnapshotPublished{std::move(world)}}};
  if (bus_.tick() == 0) inputs.push_back({network, the_pathfinder, StartPathfinder{}});
  if (std::exchange(player_, client_tick.player) != client_tick.player)
    inputs.push_back({network, {}, StartBot{player_, skill_}});
  for (const Envelope& event : client_tick.events)
    inputs.push_back({event.from, event.to, event.body});
  bus_.step(inputs);

  std::vector<Input> controls;
  for (const Envelope& message : bus_.log()) {
    if (message.to == player_) controls.push_back({message.from, message.to, message.body});
  }
  return controls;
}

}  // namespace zombs::app
