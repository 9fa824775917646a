#pragma once

// All that a client and a server say to each other once the handshake is over. A packet is the
// msgpack list [kind, body]. docs/developers/protocol.md has the reasons.

#include <variant>

#include "actors/bus/context.hpp"
#include "actors/io/network/wire_row.hpp"

namespace zombs::network {

inline constexpr std::uint16_t default_port = 26417;
inline constexpr std::size_t most_bytes_to_server = 1024;
/// Only a `Welcome` comes near it. It leaves 8 MiB for the floors beside the largest rules.
inline constexpr std::size_t most_bytes_to_client = Rules::most_bytes + (std::size_t{8} << 20U);

/// Tells one user's clients apart. Each that runs on his machine has a number, from 0 to 31.
struct ClientInstance {
  static constexpr std::uint32_t most = 32;

  std::uint32_t number = 0;
  std::uint32_t others = 0;  ///< Bit `i` is set if number `i` is running too, or has stalled.
  ZOMBS_FIELDS(number, others)

  bool runs_beside(const ClientInstance& other) const {
    return (others >> other.number % most & 1U) != 0;
  }
};

/// Its kind and its first field are the same in every version, so that any two can tell that they
/// differ.
struct Hello {
  std::string version;
  std::string name;
  Team team = Team::none;
  ClientInstance instance;
  ZOMBS_FIELDS(version, name, team, instance)
};

/// Which of a game's frames have arrived.
struct Ack {
  std::uint32_t newest = 0;
  std::uint32_t earlier = 0;  ///< Bit `i` stands for frame `newest - 1 - i`.
  ZOMBS_FIELDS(newest, earlier)
};

/// One in each tick. The first of a game says that the client has loaded it.
struct Steering {
  /// So many packets in a row have to be lost before an input is.
  static constexpr std::size_t most_steers = 6;

  std::uint32_t game = 0;
  Ack ack;
  std::vector<Steer> steers;  ///< The last few, oldest first.
  ZOMBS_FIELDS(game, ack, steers)
};

struct ChatLine {
  std::string text;
  ZOMBS_FIELDS(text)
};

/// The last packet that a client receives. Like `Hello`, it is the same in every version.
struct DisconnectNotice {
  std::string reason;
  bool is_refusal = false;  ///< Or else the server is closing.
  ZOMBS_FIELDS(reason, is_refusal)
};

/// A game begins. The client gets its floors and rules, and needs none of its own.
struct Welcome {
  std::uint32_t game = 0;
  bus::Setting setting;
  std::uint32_t floor = 0;  ///< That is being played, which a client loads before it joins.
};

/// Some of the world at a tick. A tick may take several frames, each of which stands on its own.
struct WorldFrame {
  std::uint32_t game = 0;
  std::uint32_t number = 0;
  Ticks tick = 0;
  PlayerId player;  ///< The client's.
  std::optional<Steered> steered;
  WireRow events;
  WireRow changes;
  ZOMBS_FIELDS(game, number, tick, player, steered, events, changes)
};

/// Events that must not be lost.
struct ReliableEvents {
  std::uint32_t game = 0;
  Ticks tick = 0;
  PlayerId player;
  WireRow events;
  ZOMBS_FIELDS(game, tick, player, events)
};

/// What a server tells one who looks for games.
struct Advert {
  std::string version;
  std::string level;
  Mode mode = Mode::sandbox;
  std::uint32_t people = 0;
  std::uint32_t places = 0;
  bool has_password = false;
  ZOMBS_FIELDS(version, level, mode, people, places, has_password)
};

using ToServer = std::variant<Hello, Steering, ChatLine>;
using ToClient = std::variant<DisconnectNotice, Welcome, WorldFrame, ReliableEvents, Advert>;

std::string pack(const ToServer& packet);
std::string pack(const ToClient& packet);

// These take any bytes, and throw BadInput. A `Hello` of another version has only that field.
ToServer unpack_for_server(std::string_view bytes, std::string_view own_version,
                           const KindNames& names);
ToClient unpack_for_client(std::string_view bytes);

std::string version_mismatch(std::string_view servers, std::string_view clients);

/// What these numbers add to a packet.
std::size_t packed_bytes(std::span<const std::int32_t> numbers);

using PeerId = std::uint32_t;

/// Where packets go. It never waits.
class PacketSink {
public:
  enum class Reliability { unreliable, reliable };

  virtual ~PacketSink() = default;

  virtual void send(PeerId peer, std::string_view packet, Reliability reliability) = 0;
};

/// A server also ends its connections, and times them.
class Transport : public PacketSink {
public:
  /// Disconnects once the reliable packets have arrived.
  virtual void hang_up(PeerId peer) = 0;
  virtual int ping_ms(PeerId peer) const = 0;
};

}  // namespace zombs::network
