#pragma once

#include <memory>
#include <vector>

#include "actors/bus/behaviour.hpp"

namespace zombs::bus {

/// The CAF actor that runs a behaviour. Only the dispatcher knows its insides.
class Host;

/// An address that is alive. It outlasts a host that dies, so that another can take its place.
struct Seat {
  Address address;
  std::unique_ptr<Behaviour> behaviour;
  std::shared_ptr<Host> host;
  std::vector<Ticks> recent_restarts;
};

/// A delivery with all that a router needs to make it, so that it need not visit the seat.
struct Call {
  Address address;
  Host* host = nullptr;
  Behaviour* behaviour = nullptr;
  Delivery delivery;
};

}  // namespace zombs::bus
