#include "actors/bus/bus.hpp"
#include "messages/codec/msgpack.hpp"

namespace zombs {
namespace {

/// A behaviour on its way into a keyframe, or what was stored of it on its way out.
struct StoredBehaviour {
  const Behaviour* living = nullptr;
  const Value* stored = nullptr;

  void write_to(Writer& out) const { living->write_to(out); }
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

struct Keyframe {
  Ticks tick = 0;
  MessageId last_id = 0;
  std::vector<Address> last_addresses;  ///< Of each kind that has had one.
  std::vector<StoredActor> actors;
  std::vector<Subscriptions> subscriptions;
  std::vector<Envelope> timers;  ///< With the messages that ran out of rounds.
  Shared<WorldSnapshot> world;
  ZOMBS_FIELDS(tick, last_id, last_addresses, actors, subscriptions, timers, world)
};

}  // namespace

std::string Bus::keyframe() const {
  Keyframe frame{.tick = tick(), .last_id = last_id_, .world = round_.world};
  for (std::size_t i = 0; i < kind_count; ++i) {
    const auto kind = static_cast<Kind>(i);
    if (roster_.reserved(kind) > 0) frame.last_addresses.emplace_back(kind, roster_.reserved(kind));
  }
  for (const Seat* seat : roster_.living()) {
    frame.actors.push_back({seat->address, seat->recent_restarts, {seat->behaviour.get()}});
  }
  for (std::size_t i = 0; i < topic_count; ++i) {
    const auto topic = static_cast<Topic>(i);
    frame.subscriptions.push_back({topic, roster_.subscribers(topic)});
  }
  for (const auto& [due, envelopes] : timers_) {
    frame.timers.insert(frame.timers.end(), envelopes.begin(), envelopes.end());
  }
  return to_msgpack(frame, Writer::Depth::deep);
}

void Bus::load(const Value& keyframe) {
  if (tick() != 0) throw std::logic_error("only a new bus can load a keyframe");
  auto frame = decode<Keyframe>(keyframe);
  if (!frame.world) keyframe.at("world").reject("is missing");
  if (frame.world->chapter.floor >= round_.setting.floors.size()) {
    keyframe.at("world").reject("is of a floor that this game lacks");
  }
  round_.tick = frame.tick;
  round_.world = frame.world;
  last_id_ = frame.last_id;
  for (const Address last : frame.last_addresses) {
    while (roster_.reserved(last.kind()) < last.number()) roster_.reserve(last.kind());
  }
  std::vector<Seat*> seats;
  for (const StoredActor& actor : frame.actors) {
    const Address address = actor.address;
    if (!is_in_rounds(address.kind()) || address.number() > roster_.reserved(address.kind()) ||
        roster_.find(address) != nullptr) {
      keyframe.at("actors").reject(address.text() + " cannot be here");
    }
    Seat& seat = roster_.seat(address, roles_.make(address, round_.setting.seed));
    seat.recent_restarts = actor.recent_restarts;
    seat.behaviour->read_from(*actor.behaviour.stored);
    seats.push_back(&seat);
  }
  dispatcher_.start(seats);
  for (const Subscriptions& each : frame.subscriptions) {
    for (const Address subscriber : each.subscribers) roster_.subscribe(subscriber, each.topic);
  }
  for (Envelope& envelope : frame.timers) timers_[envelope.tick].push_back(std::move(envelope));
}

}  // namespace zombs
