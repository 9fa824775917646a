#pragma once

#include <map>

#include "actors/bus/service.hpp"
#include "actors/io/network/player_slots.hpp"
#include "actors/io/network/replication_state.hpp"
#include "actors/io/network/steer_queue.hpp"
#include "actors/io/network/token_bucket.hpp"
#include "messages/envelope.hpp"

namespace zombs::network {

struct ServerInfo {
  std::string version;
  bool has_password = false;  ///< For the advert. The handshake checks the password.
};

/// Stands between a game and its clients, and trusts none of them: all that one can put on the bus
/// is his own `Join`, `Leave`, `Say` and `Steer`. It has no socket and no clock of its own.
class Server {
public:
  static constexpr Ticks frame_ticks = 2;

  Server(Transport& transport, ServerInfo info) : transport_(transport), info_(std::move(info)) {}

  static bus::Interest interest();

  /// Those who are connected go on to the new game. Throws BadInput if it is too large to send.
  void begin(const bus::Setting& setting);
  /// Sends everybody away.
  void close(const std::string& reason);

  /// `user` is the fingerprint of the key that the peer has proved.
  void connect(PeerId peer, std::string user);
  void receive(PeerId peer, std::string_view packet);
  /// One whose connection broke may return to his place.
  void disconnect(PeerId peer, bool has_broken);

  /// Call it once before each tick.
  std::vector<Input> take_inputs();
  void tell(const bus::News& news);

  Advert advert() const;
  bool has_clients() const { return !clients_.empty(); }

private:
  /// A client's state in one game.
  struct Play {
    bool has_joined = false;
    PlayerId player;  ///< Nobody until the snapshot shows him.
    SteerQueue steers;
    ReplicationState replication;
    std::optional<Steered> steered;
    std::vector<Envelope> unreliable_events;  ///< Events that wait for the next frame.
  };

  struct Peer {
    std::string user;
    std::optional<Hello> hello;
    PlayerSlots::Ticket ticket;  ///< Empty until he is let in.
    Ticks waited = 0;            ///< For him to say hello, or to load the game.
    Ticks silent = 0;
    TokenBucket packets{4, 240};
    TokenBucket chat{1.0F / ticks_per_second, 5};
    Play play;

    bool is_let_in() const { return !ticket.id.empty(); }
  };

  void handle(PeerId peer, Peer& client, const Hello& hello);
  void handle(PeerId peer, Peer& client, const Steering& steering);
  void handle(PeerId peer, Peer& client, const ChatLine& line);
  void refuse(PeerId peer, const std::string& reason);
  void send_away(PeerId peer, const DisconnectNotice& notice);
  void let_in(PeerId peer, Peer& client);
  bool replace_dead_clients(const Peer& newcomer);
  std::uint32_t places() const;
  void post(Address to, Body body);

  void pass_on(PeerId peer, Play& play, std::span<const Envelope> events);
  void send_frames(PeerId peer, Play& play, std::span<const KeyedRow> characters,
                   std::span<const PersonStatus> people);

  Transport& transport_;
  ServerInfo info_;
  bus::Setting setting_;
  std::uint32_t game_ = 0;
  std::string welcome_;
  std::map<PeerId, Peer> clients_;
  PlayerSlots slots_;
  std::vector<Input> inputs_;
  Shared<WorldSnapshot> world_;
  Ticks framed_at_ = 0;
};

}  // namespace zombs::network
