#pragma once

#include <string>
#include <vector>

#include "actors/bus/behaviour.hpp"
#include "messages/snapshot/summary.hpp"

namespace zombs::bus {

/// A copy of a behaviour on its way into a keyframe, or what was stored of it on its way out.
struct StoredBehaviour {
  Shared<Behaviour> copy;
  const Value* stored = nullptr;

  void write_to(Writer& out) const { copy->write_to(out); }
  void read_from(const Value& from) { stored = &from; }
};

struct StoredActor {
  Address address;
  std::vector<Ticks> recent_restarts;
  StoredBehaviour behaviour;
  ZOMBS_FIELDS(address, recent_restarts, behaviour)
};

struct Subscriptions {
  Topic topic{};
  std::vector<Address> subscribers;
  ZOMBS_FIELDS(topic, subscribers)
};

/// All that a game's future depends on, apart from its setting and its inputs.
struct GameState {
  Ticks tick = 0;
  MessageId last_id = 0;
  std::vector<Address> last_addresses;  ///< Of each kind that has had one.
  std::vector<StoredActor> actors;
  std::vector<Subscriptions> subscriptions;
  std::vector<Envelope> timers;  ///< With the messages that ran out of rounds.
  std::vector<Tamper> tamperings;
  Shared<WorldSnapshot> world;
  ZOMBS_FIELDS(tick, last_id, last_addresses, actors, subscriptions, timers, tamperings, world)
};

/// Taking one only copies, so that another thread can do the slow work of packing it.
struct Keyframe : GameState {
  KindNames names;  ///< They are stored with the rules, and not here.

  /// As msgpack, which `Bus::load` takes once it is parsed.
  std::string packed() const;
  Summary summary() const;
};

}  // namespace zombs::bus
