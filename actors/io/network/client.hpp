#pragma once

#include "actors/io/network/mirror.hpp"
#include "actors/io/network/tracers.hpp"
#include "actors/io/network/view_clock.hpp"
#include "actors/io/network/wheel.hpp"
#include "messages/envelope.hpp"

namespace zombs {

/// One tick of a game as a client shows it. To an observer it is like a tick of the bus.
struct Glimpse {
  Shared<WorldSnapshot> world;
  std::vector<Envelope> events;
  PlayerId player;  ///< The client's own.
};

/// A client's side of one game: the others a little in the past, and its own player ahead of the
/// server. It has no socket and no clock of its own, and throws BadInput at a server's nonsense.
class Client {
public:
  Client(PacketSink& outlet, PeerId server, const Welcome& welcome);

  void receive(const WorldFrame& frame);
  void receive(const Tidings& tidings);

  /// Call it once in each tick, with what was sent to its player and the director. There is nothing
  /// to show until the server has given the client a player.
  std::optional<Glimpse> step(std::span<const Input> controls);

  /// Nobody until the server has given it one.
  PlayerId player() const { return player_; }
  const Prediction& prediction() const { return prediction_; }
  const Tracers& tracers() const { return tracers_; }

private:
  void keep(const WireRow& events, Ticks tick, PlayerId player);
  std::vector<Envelope> take_events_up_to(const WorldSnapshot& world);
  Glimpse play(WorldSnapshot world);

  PacketSink& outlet_;
  PeerId server_;
  Setting setting_;
  Steering steering_;
  PlayerId player_;
  Mirror mirror_;
  ViewClock clock_;
  Wheel wheel_;
  Prediction prediction_;
  Tracers tracers_;
  // These wait until their tick is shown.
  std::vector<Envelope> events_;
  std::deque<std::pair<Ticks, Steered>> corrections_;
};

}  // namespace zombs
