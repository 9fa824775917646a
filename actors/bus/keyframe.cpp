#include "actors/bus/keyframe.hpp"

#include <fmt/core.h>

#include "actors/bus/bus.hpp"
#include "levels/physics/character_index.hpp"
#include "messages/codec/hash.hpp"
#include "messages/codec/msgpack.hpp"

namespace zombs::bus {
namespace {

/// A stored snapshot has no index of its characters.
Shared<WorldSnapshot> reindexed(const Shared<WorldSnapshot>& stored, const Setting& setting,
                                const Value& source) {
  if (!stored) source.reject("is missing");
  if (stored->chapter.floor >= setting.floors.size()) {
    source.reject("is of a floor that this game lacks");
  }
  auto world = std::make_shared<WorldSnapshot>(*stored);
  levels::index_characters(setting.floors[world->chapter.floor]->grid(), *world,
                           setting.rules->body);
  for (Shared<WorldSnapshot>& earlier : world->past) earlier = reindexed(earlier, setting, source);
  return world;
}

}  // namespace

std::string Keyframe::packed() const {
  return to_msgpack<GameState>(*this, names, Writer::Depth::deep);
}

Summary Keyframe::summary() const {
  return {tick,           fmt::format("{:016x}", hash_bytes(packed())),
          last_id,        actors.size(),
          world->outcome, world->contest.winner};
}

Keyframe Bus::keyframe() const {
  Keyframe frame{
      {.tick = tick(), .last_id = last_id_, .tamperings = tamperings_, .world = round_.world},
      names()};
  for (std::size_t i = 0; i < kind_count; ++i) {
    const auto kind = static_cast<Kind>(i);
    if (actors_.reserved(kind) > 0) frame.last_addresses.emplace_back(kind, actors_.reserved(kind));
  }
  for (const Seat* seat : actors_.living()) {
    frame.actors.push_back({seat->address, seat->recent_restarts, {seat->behaviour->copy()}});
  }
  for (std::size_t i = 0; i < topic_count; ++i) {
    const auto topic = static_cast<Topic>(i);
    frame.subscriptions.push_back({topic, actors_.subscribers(topic)});
  }
  for (const auto& [due, envelopes] : timers_) {
    frame.timers.insert(frame.timers.end(), envelopes.begin(), envelopes.end());
  }
  return frame;
}

void Bus::load(const Value& keyframe) {
  if (tick() != 0) throw std::logic_error("only a new bus can load a keyframe");
  auto frame = decode<GameState>(keyframe, names());
  round_.tick = static_cast<Ticks>(keyframe.at("tick").as_integer(0, latest_start));
  round_.world = reindexed(frame.world, round_.setting, keyframe.at("world"));
  last_id_ = frame.last_id;
  tamperings_ = std::move(frame.tamperings);
  for (const Address last : frame.last_addresses) actors_.reserve_through(last);
  std::vector<Seat*> seats;
  for (const StoredActor& actor : frame.actors) {
    const Address address = actor.address;
    if (!is_in_rounds(address.kind()) || address.number() == 0 ||
        address.number() > actors_.reserved(address.kind()) || actors_.find(address) != nullptr) {
      keyframe.at("actors").reject(address.text() + " cannot be here");
    }
    Seat& seat = actors_.seat(address, roles_.make(address, round_.setting.seed));
    seat.recent_restarts = actor.recent_restarts;
    seat.behaviour->read_from(*actor.behaviour.stored, names());
    seats.push_back(&seat);
  }
  dispatcher_.start(seats);
  for (const Subscriptions& each : frame.subscriptions) {
    for (const Address subscriber : each.subscribers) actors_.subscribe(subscriber, each.topic);
  }
  for (Envelope& envelope : frame.timers) timers_[envelope.tick].push_back(std::move(envelope));
}

}  // namespace zombs::bus
