#pragma once

#include <functional>
#include <map>

#include "actors/io/network/datagrams.hpp"
#include "actors/io/network/endpoint.hpp"

namespace zombs::network {

/// The addresses with which a handshake has been completed, and the keys for each.
class Sessions {
public:
  static constexpr std::size_t most = 64;
  /// One machine, or all behind one router, cannot take every connection.
  static constexpr std::size_t most_of_one_host = most / 2;

  struct Session {
    bus::Cipher cipher;
    bus::PublicKey peer_key;
    NetworkTime opened_at;
  };

  const Session* find(const Endpoint& peer) const;
  bool has_room_for(const Endpoint& peer) const;
  void open(const Endpoint& peer, Session session);
  void close(const Endpoint& peer) { sessions_.erase(peer); }
  void close_if(const std::function<bool(const Endpoint&, const Session&)>& is_over);

  /// A `sealed` datagram. It is empty if there is no session.
  std::string seal(const Endpoint& to, std::string_view plain);
  /// None unless the datagram is genuine, and new.
  std::optional<std::string> unseal(const Endpoint& from, std::string_view datagram);

private:
  std::map<Endpoint, Session> sessions_;
};

}  // namespace zombs::network
