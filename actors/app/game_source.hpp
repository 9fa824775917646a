#pragma once

#include "actors/bus/services.hpp"

namespace zombs::app {

/// Where the application's ticks come from: a simulation here, a server, or a recording. It
/// publishes each tick to its services. All of it may throw BadInput, which ends the game.
class GameSource {
public:
  virtual ~GameSource() = default;

  virtual bus::Services& services() = 0;
  /// Null unless the game is simulated in this process.
  virtual const bus::Bus* simulation() const = 0;
  virtual bool is_over() const = 0;

  /// Runs one tick. `out` is the application's.
  virtual void advance(bus::Outbox& out) = 0;

  /// From now on it adds its messages to `history`.
  virtual void keep_in(bus::History& history) { services().keep_in(history); }
  virtual void seek(Ticks /*tick*/, bus::Outbox& out) {
    out.emit(Refused{"only a recording can seek"});
  }
  virtual void receive(const network::IncomingPackets& /*packets*/, bus::Outbox& out) {
    out.emit(Refused{"only a client has a server"});
  }
};

}  // namespace zombs::app
