#pragma once

// Seals every datagram of an ENet host whole, so that its acknowledgements and goodbyes are as safe
// as its packets, and ENet never reads a byte that is not genuine.

#include <enet/enet.h>

#include "actors/io/network/sessions.hpp"

namespace zombs::network {

/// It sets the host's callbacks, and must outlive its last use.
class EnetSealing {
public:
  EnetSealing(ENetHost& host, Sessions& sessions);
  EnetSealing(const EnetSealing&) = delete;
  EnetSealing& operator=(const EnetSealing&) = delete;

  /// The datagram that caused an event with no peer. All that are not of the kind `sealed` do so.
  std::string_view last_datagram() const;
  Endpoint last_sender() const;
  bool has_peer_at(const Endpoint& address) const;

private:
  static int on_receive(ENetHost* host, ENetEvent* event);
  static enet_uint32 on_checksum(const ENetBuffer* buffers, std::size_t count);

  bool unseal_received();
  void seal_outgoing(enet_uint32 connect_id);

  ENetHost& host_;
  Sessions& sessions_;
  std::string outgoing_;
};

inline Endpoint endpoint_of(const ENetAddress& address) {
  return {address.host, address.port};
}

}  // namespace zombs::network
