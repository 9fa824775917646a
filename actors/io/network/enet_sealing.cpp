// ENet has a callback for each datagram that arrives, but none for those that leave. Its checksum
// callback serves: that is called last before a datagram is sent, with the host's own list of
// buffers, which ENet then sends as it finds it.

#include "actors/io/network/enet_sealing.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>

namespace zombs::network {
namespace {

/// No compressor is used, so its context is free to lead from a host to its sealing.
EnetSealing& sealing_of(const ENetHost& host) {
  return *static_cast<EnetSealing*>(host.compressor.context);
}

enet_uint16 first_word_of(const void* header) {
  enet_uint16 word = 0;
  std::memcpy(&word, header, sizeof word);
  return ENET_NET_TO_HOST_16(word);
}

bool asks_to_connect(const void* header) {
  return (first_word_of(header) & ENET_PROTOCOL_MAXIMUM_PEER_ID) == ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

/// The checksum follows the header. Before the callback, ENet puts the connection's id there.
enet_uint32 connect_id_in(const void* header) {
  const bool has_time = (first_word_of(header) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
  const std::size_t offset =
      has_time ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
  enet_uint32 id = 0;
  std::memcpy(&id, static_cast<const char*>(header) + offset, sizeof id);
  return id;
}

/// Null unless exactly one peer has this id. It is random and never sent in the clear, so a client
/// cannot choose another's.
const ENetPeer* only_peer_with(const ENetHost& host, enet_uint32 connect_id) {
  const ENetPeer* found = nullptr;
  for (const ENetPeer& peer : std::span(host.peers, host.peerCount)) {
    const bool is_known = peer.outgoingPeerID < ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (peer.state == ENET_PEER_STATE_DISCONNECTED || (is_known ? peer.connectID : 0) != connect_id)
      continue;
    if (found != nullptr) return nullptr;
    found = &peer;
  }
  return found;
}

}  // namespace

EnetSealing::EnetSealing(ENetHost& host, Sessions& sessions) : host_(host), sessions_(sessions) {
  host.compressor.context = this;
  host.intercept = on_receive;
  host.checksum = on_checksum;
  // Connections' ids come from this, which ENet takes from the clock.
  std::memcpy(&host.randomSeed, bus::Secret::random().bytes.data(), sizeof host.randomSeed);
}

std::string_view EnetSealing::last_datagram() const {
  return {reinterpret_cast<const char*>(host_.receivedData), host_.receivedDataLength};
}

Endpoint EnetSealing::last_sender() const {
  return endpoint_of(host_.receivedAddress);
}

bool EnetSealing::has_peer_at(const Endpoint& address) const {
  return std::ranges::any_of(std::span(host_.peers, host_.peerCount), [&](const ENetPeer& peer) {
    return peer.state != ENET_PEER_STATE_DISCONNECTED && endpoint_of(peer.address) == address;
  });
}

/// Returns 0 for ENet to read the datagram, and 1 for it to pass over it.
int EnetSealing::on_receive(ENetHost* host, ENetEvent* event) {
  EnetSealing& sealing = sealing_of(*host);
  if (body_of(DatagramKind::sealed, sealing.last_datagram()))
    return sealing.unseal_received() ? 0 : 1;
  if (event != nullptr) *event = {.type = ENET_EVENT_TYPE_RECEIVE};
  return 1;
}

enet_uint32 EnetSealing::on_checksum(const ENetBuffer* buffers, std::size_t count) {
  const enet_uint32 connect_id = connect_id_in(buffers->data);
  // A datagram that has arrived is one buffer. One that is leaving is a header and its commands.
  if (count > 1) {
    const char* host = reinterpret_cast<const char*>(buffers) - offsetof(ENetHost, buffers);
    sealing_of(*reinterpret_cast<const ENetHost*>(host)).seal_outgoing(connect_id);
  }
  // The cipher's tag does a checksum's work, so this leaves the id as it is on both sides.
  return connect_id;
}

bool EnetSealing::unseal_received() {
  constexpr std::size_t least_bytes = sizeof(ENetProtocolHeader) + sizeof(enet_uint32);
  const std::optional<std::string> plain = sessions_.unseal(last_sender(), last_datagram());
  if (!plain || plain->size() < least_bytes) return false;
  // A session carries one connection, or one client could take them all.
  if (asks_to_connect(plain->data()) && has_peer_at(last_sender())) return false;
  std::ranges::copy(*plain, host_.receivedData);
  host_.receivedDataLength = plain->size();
  return true;
}

void EnetSealing::seal_outgoing(enet_uint32 connect_id) {
  std::string plain;
  for (const ENetBuffer& buffer : std::span(host_.buffers, host_.bufferCount))
    plain.append(static_cast<const char*>(buffer.data), buffer.dataLength);
  // What cannot be sealed leaves as an empty datagram, never in the clear.
  const ENetPeer* peer = only_peer_with(host_, connect_id);
  outgoing_ = peer != nullptr ? sessions_.seal(endpoint_of(peer->address), plain) : "";
  host_.buffers[0].data = outgoing_.data();
  host_.buffers[0].dataLength = outgoing_.size();
  host_.bufferCount = 1;
}

}  // namespace zombs::network
