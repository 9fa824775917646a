#pragma once

#include "actors/io/network/replicated_world.hpp"
#include "actors/io/network/steer_builder.hpp"
#include "actors/io/network/tracers.hpp"
#include "actors/io/network/view_clock.hpp"
#include "messages/envelope.hpp"

namespace zombs::network {

/// One tick of a game as a client shows it. The renderer and the mixer treat it like a tick of the
/// bus.
struct ClientTick {
  Shared<WorldSnapshot> world;
  std::vector<Envelope> events;
  PlayerId player;  ///< The client's own.
};

/// A client's side of one game: the others a little in the past, and its own player ahead of the
/// server. It has no socket and no clock of its own, and throws BadInput if the server sends
/// invalid data.
class Client {
public:
  Client(PacketSink& transport, PeerId server, const Welcome& welcome);

  void receive(const WorldFrame& frame);
  void receive(const ReliableEvents& reliable);

  /// Call it once in each tick, with what was sent to its player and the director. There is nothing
  /// to show until the server has given the client a player.
  std::optional<ClientTick> step(std::span<const Input> controls);

  /// Nobody until the server has given it one.
  PlayerId player() const { return player_; }
  const Prediction& prediction() const { return prediction_; }
  const Tracers& tracers() const { return tracers_; }

private:
  void keep(const WireRow& events, Ticks tick, PlayerId player);
  std::vector<Envelope> take_events_up_to(const WorldSnapshot& world);
  ClientTick play(const std::shared_ptr<WorldSnapshot>& shown);

  PacketSink& transport_;
  PeerId server_;
  bus::Setting setting_;
  Steering steering_;
  PlayerId player_;
  ReplicatedWorld replica_;
  ViewClock clock_;
  SteerBuilder steer_builder_;
  Prediction prediction_;
  Tracers tracers_;
  // These wait until their tick is shown.
  std::vector<Envelope> events_;
  std::deque<std::pair<Ticks, Steered>> corrections_;
};

}  // namespace zombs::network
