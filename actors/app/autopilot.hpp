#pragma once

#include "actors/bus/bus.hpp"
#include "actors/io/network/client.hpp"

namespace zombs::app {

/// The game's own bot at a client's controls. It lives on a small bus with a pathfinder, whose only
/// world is what the client shows.
class Autopilot {
public:
  Autopilot(bus::Runtime& runtime, const bus::Setting& setting, Skill skill);

  /// What it sends to its player, having seen this.
  std::vector<Input> play(const network::ClientTick& client_tick);

private:
  bus::Bus bus_;
  Skill skill_;
  PlayerId player_;
};

}  // namespace zombs::app
