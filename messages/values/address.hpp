#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "messages/codec/fields.hpp"

namespace zombs {

class Writer;
struct Value;

/// What an address can name. Outboxes are merged in this order. A kind's number seeds its actors'
/// random streams and is hashed into recordings, so a new kind goes at the end.
ZOMBS_ENUM(Kind, nobody, topic, setup, script, inject, network, render, bus, supervisor, director,
           spatial_index, pathfinder, path_worker, bot, player, survivor, weapon, door, pickup,
           zombie, world_state, app, audio_mixer, recorder, saver, lamp, prop, breakable, triggers)

inline constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::triggers) + 1;

/// The actors outside the rounds. There is at most one of each.
constexpr bool is_service(Kind kind) {
  return (kind >= Kind::inject && kind <= Kind::render) ||
         (kind >= Kind::app && kind <= Kind::saver);
}
/// Those whose messages into the rounds are a game's inputs.
constexpr bool is_outside(Kind kind) {
  return kind == Kind::setup || kind == Kind::script || is_service(kind);
}
constexpr bool is_scenery(Kind kind) {
  return kind >= Kind::lamp && kind <= Kind::breakable;
}
constexpr bool is_in_rounds(Kind kind) {
  return (kind >= Kind::director && kind <= Kind::world_state) || is_scenery(kind) ||
         kind == Kind::triggers;
}
/// There can be many of these, numbered from 1.
constexpr bool is_numbered(Kind kind) {
  return (kind >= Kind::path_worker && kind <= Kind::zombie) || is_scenery(kind);
}

/// Events go to a topic, and from there to each subscriber that accepts their type. To be awake is
/// to subscribe to `ticks`.
ZOMBS_ENUM(Topic, ticks, motion, figures, weapons, things, noises, routes, story, faults,
           // Of the second lane alone.
           clock, frames, sounds, files)

inline constexpr std::size_t topic_count = static_cast<std::size_t>(Topic::files) + 1;

constexpr bool is_second_lane(Topic topic) {
  return topic >= Topic::clock && topic <= Topic::files;
}

/// An actor such as `zombie/412` or `director`, or a topic such as `topic/motion`.
class Address {
public:
  static constexpr std::uint32_t max_number = (1U << 24U) - 1;

  constexpr Address() = default;
  constexpr explicit Address(Kind kind, std::uint32_t number = 1)
      : bits_(static_cast<std::uint32_t>(kind) << 24U | number) {}
  constexpr explicit Address(Topic topic)
      : Address(Kind::topic, static_cast<std::uint32_t>(topic)) {}

  static std::optional<Address> parse(std::string_view text);
  static constexpr Address from_bits(std::uint32_t bits) {
    return Address(static_cast<Kind>(bits >> 24U), bits & max_number);
  }

  constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 24U); }
  constexpr std::uint32_t number() const { return bits_ & max_number; }
  constexpr Topic topic() const { return static_cast<Topic>(number()); }
  constexpr std::uint32_t bits() const { return bits_; }
  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const Address& other) const { return bits_ == other.bits_; }
  constexpr bool operator<(const Address& other) const { return bits_ < other.bits_; }

  std::string text() const;
  void write_to(Writer& out) const;
  void read_from(const Value& from);

protected:
  void read_from(const Value& from, std::initializer_list<Kind> allowed);

private:
  std::uint32_t bits_ = 0;
};

/// The address of an actor that is known to be of one of `Kinds`, or else of nobody. Only these
/// can be sent to, which is how a message that the receiver does not accept fails to compile.
template <Kind... Kinds>
class Id : public Address {
public:
  constexpr Id() = default;
  constexpr explicit Id(std::uint32_t ordinal)
    requires(sizeof...(Kinds) == 1)
      : Address(Kinds..., ordinal) {}

  static constexpr bool admits(Kind candidate) { return ((candidate == Kinds) || ...); }

  template <Kind Narrower>
    requires(admits(Narrower))
  constexpr Id(Id<Narrower> narrower) : Address(narrower) {}

  /// Returns `address` if it is of the right kind, and otherwise nobody.
  static constexpr Id from(Address address) {
    Id id;
    if (admits(address.kind())) static_cast<Address&>(id) = address;
    return id;
  }

  void read_from(const Value& value) { Address::read_from(value, {Kinds...}); }
};

using PlayerId = Id<Kind::player>;
using ZombieId = Id<Kind::zombie>;
using SurvivorId = Id<Kind::survivor>;
using CharacterId = Id<Kind::player, Kind::survivor, Kind::zombie>;
using DamageableId = Id<Kind::player, Kind::zombie>;
using WeaponId = Id<Kind::weapon>;
using DoorId = Id<Kind::door>;
using PickupId = Id<Kind::pickup>;
using LampId = Id<Kind::lamp>;
using PropId = Id<Kind::prop>;
using BreakableId = Id<Kind::breakable>;
using PathWorkerId = Id<Kind::path_worker>;
/// Whoever can ask for a route.
using TravellerId =
    Id<Kind::script, Kind::inject, Kind::bot, Kind::player, Kind::survivor, Kind::zombie>;

inline constexpr Id<Kind::bus> the_bus{1};
inline constexpr Id<Kind::supervisor> the_supervisor{1};
inline constexpr Id<Kind::director> the_director{1};
inline constexpr Id<Kind::spatial_index> the_spatial_index{1};
inline constexpr Id<Kind::world_state> the_world_state{1};
inline constexpr Id<Kind::pathfinder> the_pathfinder{1};
inline constexpr Id<Kind::triggers> the_triggers{1};
inline constexpr Id<Kind::app> the_app{1};
inline constexpr Id<Kind::audio_mixer> the_audio_mixer{1};
inline constexpr Id<Kind::network> the_network{1};
inline constexpr Id<Kind::recorder> the_recorder{1};
inline constexpr Id<Kind::saver> the_saver{1};

/// The player through whose eyes the game is shown, and whose fate is its outcome.
inline constexpr PlayerId first_player{1};

}  // namespace zombs
