#pragma once

#include <memory>

#include "actors/io/network/packets.hpp"
#include "actors/io/network/sessions.hpp"

namespace zombs::network {

/// A UDP socket with ENet's connections on it, each of which needs a session. Nothing but
/// `disconnect_all` waits.
class Link final : public Transport {
public:
  struct Event {
    enum class Type { connected, received, hung_up, broke, advert_wanted, advert_came, handshake };

    Type type{};
    PeerId peer = 0;
    std::string packet;
    Endpoint from;
    bus::PublicKey key;  ///< Of a peer that has connected.
  };

  /// One that others connect to. Port 0 is any that is free. Throws BadInput.
  explicit Link(const Endpoint& own);
  /// One that connects to a server, or looks for some. Throws BadInput.
  Link();
  ~Link() override;

  Endpoint endpoint() const;
  /// A handshake opens a session here. The link closes it when its connection ends.
  Sessions& sessions();
  PeerId connect(const Endpoint& server);
  /// Takes what has come, up to a limit, so that no flood can hold the caller up.
  std::vector<Event> poll();
  void flush();
  /// Hangs up on everybody, and waits a moment for them to hear of it.
  void disconnect_all();

  void send(PeerId peer, std::string_view packet, Reliability reliability) override;
  void hang_up(PeerId peer) override;
  int ping_ms(PeerId peer) const override;

  // These need no session, and are sent as they are. `to` may be a broadcast address.
  void send_handshake(const Endpoint& to, std::string datagram);
  void ask_for_adverts(const Endpoint& to);
  void send_advert(const Endpoint& to, const Advert& advert);

  // With the headers of UDP and IP.
  std::uint64_t bytes_sent() const;
  std::uint64_t bytes_received() const;

private:
  struct Socket;

  std::unique_ptr<Socket> socket_;
};

}  // namespace zombs::network
