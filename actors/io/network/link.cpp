#include "actors/io/network/link.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <utility>

#include <enet/enet.h>

#include "actors/io/network/enet_sealing.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::network {
namespace {

constexpr std::size_t channel_count = 2;
/// Sent with a goodbye. A connection that times out has 0.
constexpr enet_uint32 on_purpose = 1;

// No other datagram begins so. A question is as long as the longest answer, so that a server cannot
// be used to amplify a flood.
constexpr std::string_view question_mark = "\xff\xffZOMBS?";
constexpr std::string_view answer_mark = "\xff\xffZOMBS!";
constexpr std::size_t question_bytes = 512;

using EnetHost = std::unique_ptr<ENetHost, void (*)(ENetHost*)>;

EnetHost open_host(const ENetAddress* own, std::size_t peers, const std::string& name) {
  EnetHost host(
      enet_initialize() == 0 ? enet_host_create(own, peers, channel_count, 0, 0) : nullptr,
      enet_host_destroy);
  if (!host) throw BadInput(name, std::string("cannot be opened: ") + std::strerror(errno));
  return host;
}

Link::Event event_outside_session(std::string_view datagram, const Endpoint& from) {
  using Type = Link::Event::Type;
  if (datagram.starts_with(question_mark) && datagram.size() == question_bytes)
    return {.type = Type::advert_wanted, .from = from};
  if (datagram.starts_with(answer_mark))
    return {Type::advert_came, 0, std::string(datagram.substr(answer_mark.size())), from};
  return {Type::handshake, 0, std::string(datagram), from};
}

void tune(ENetPeer& peer) {
  constexpr enet_uint32 least_timeout_ms = 5000;
  constexpr enet_uint32 most_timeout_ms = 8000;
  enet_peer_timeout(&peer, 0, least_timeout_ms, most_timeout_ms);
  // ENet would take jitter for congestion, and drop frames. ReplicationState limits the rate
  // itself.
  enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                               ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

}  // namespace

struct Link::Socket {
  Socket(const ENetAddress* own, std::size_t peers, std::size_t most_bytes, const std::string& name)
      : host(open_host(own, peers, name)), sealing(*host, sessions) {
    // ENet allocates for a packet when its first piece comes, but not beyond these.
    host->maximumPacketSize = most_bytes;
    host->maximumWaitingData = std::max<std::size_t>(2 * most_bytes, 1U << 16U);
  }

  ENetPeer* peer(PeerId id) const { return &host->peers[id]; }

  void send_datagram(const Endpoint& to, std::string bytes) const {
    const ENetAddress address{to.host, to.port};
    const ENetBuffer buffer{bytes.data(), bytes.size()};
    enet_socket_send(host->socket, &address, &buffer, 1);  // It may be lost like any other.
  }

  bool has_datagram() const {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(host->socket, &condition, 0) == 0 &&
           (condition & ENET_SOCKET_WAIT_RECEIVE) != 0;
  }

  Event translate(const ENetEvent& event) {
    using Type = Event::Type;
    if (event.peer == nullptr)
      return event_outside_session(sealing.last_datagram(), sealing.last_sender());
    const auto id = static_cast<PeerId>(event.peer - host->peers);
    const Endpoint from = endpoint_of(event.peer->address);
    if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
      sessions.close(from);
      return {event.data == on_purpose ? Type::hung_up : Type::broke, id};
    }
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      tune(*event.peer);
      // ENet has read this peer's datagrams, and a session lasts for as long as its peer.
      return {.type = Type::connected, .peer = id, .key = sessions.find(from)->peer_key};
    }
    const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet(event.packet,
                                                                    enet_packet_destroy);
    return {Type::received, id, {reinterpret_cast<const char*>(packet->data), packet->dataLength}};
  }

  /// ENet raises no event for a connection that was never made, so its session must time out here.
  void close_unused_sessions() {
    constexpr std::chrono::seconds patience(10);
    const NetworkTime too_early = NetworkTime::clock::now() - patience;
    sessions.close_if([&](const Endpoint& address, const Sessions::Session& session) {
      return session.opened_at < too_early && !sealing.has_peer_at(address);
    });
  }

  /// ENet's own counts have 32 bits.
  void count() {
    constexpr std::uint64_t header_bytes = 28;
    sent += std::exchange(host->totalSentData, 0) +
            header_bytes * std::exchange(host->totalSentPackets, 0);
    received += std::exchange(host->totalReceivedData, 0) +
                header_bytes * std::exchange(host->totalReceivedPackets, 0);
  }

  EnetHost host;
  Sessions sessions;
  EnetSealing sealing;
  std::uint64_t sent = 0;
  std::uint64_t received = 0;
};

Link::Link(const Endpoint& own) {
  const ENetAddress address{own.host, own.port};
  socket_ = std::make_unique<Socket>(&address, Sessions::most, most_bytes_to_server, own.text());
}

Link::Link() : socket_(std::make_unique<Socket>(nullptr, 1, most_bytes_to_client, "a socket")) {}

Link::~Link() = default;

Endpoint Link::endpoint() const {
  return {socket_->host->address.host, socket_->host->address.port};
}

Sessions& Link::sessions() {
  return socket_->sessions;
}

PeerId Link::connect(const Endpoint& server) {
  const ENetAddress address{server.host, server.port};
  const ENetPeer* peer = enet_host_connect(socket_->host.get(), &address, channel_count, 0);
  if (peer == nullptr) throw std::logic_error("a link makes one call");
  return static_cast<PeerId>(peer - socket_->host->peers);
}

std::vector<Link::Event> Link::poll() {
  constexpr std::size_t most_at_once = 512;
  std::vector<Event> events;
  ENetHost& host = *socket_->host;
  for (std::size_t i = 0; i < most_at_once && host.totalReceivedPackets < most_at_once; ++i) {
    // ENet also stops at a datagram that is empty or too long, which anybody can send.
    if (ENetEvent event; enet_host_service(&host, &event, 0) > 0) {
      events.push_back(socket_->translate(event));
    } else if (!socket_->has_datagram()) {
      break;
    }
  }
  socket_->close_unused_sessions();
  socket_->count();
  return events;
}

void Link::flush() {
  enet_host_flush(socket_->host.get());
}

void Link::disconnect_all() {
  using Clock = std::chrono::steady_clock;
  // Long enough to send a goodbye again three times, over a slow link that loses it.
  constexpr std::chrono::milliseconds patience(2500);
  constexpr enet_uint32 moment_ms = 10;
  const std::span<ENetPeer> peers(socket_->host->peers, socket_->host->peerCount);
  for (ENetPeer& peer : peers) enet_peer_disconnect_later(&peer, on_purpose);
  const auto is_there = [](const ENetPeer& peer) {
    return peer.state != ENET_PEER_STATE_DISCONNECTED;
  };
  for (const auto until = Clock::now() + patience;
       Clock::now() < until && std::ranges::any_of(peers, is_there);) {
    if (ENetEvent event; enet_host_service(socket_->host.get(), &event, moment_ms) > 0)
      socket_->translate(event);
  }
}

void Link::send(PeerId peer, std::string_view packet, Reliability reliability) {
  const bool must_arrive = reliability == Reliability::reliable;
  const enet_uint32 flags =
      must_arrive ? ENET_PACKET_FLAG_RELIABLE
                  : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
  ENetPacket* const made = enet_packet_create(packet.data(), packet.size(), flags);
  if (made == nullptr) throw std::bad_alloc();
  // ENet has one limit for both ways, and ours is on what comes in.
  const std::size_t limit = std::exchange(socket_->host->maximumPacketSize, most_bytes_to_client);
  // It fails only for a peer that has gone, of which `poll` tells.
  if (enet_peer_send(socket_->peer(peer), must_arrive ? 0 : 1, made) != 0)
    enet_packet_destroy(made);
  socket_->host->maximumPacketSize = limit;
}

void Link::hang_up(PeerId peer) {
  enet_peer_disconnect_later(socket_->peer(peer), on_purpose);
}

int Link::ping_ms(PeerId peer) const {
  return static_cast<int>(socket_->peer(peer)->roundTripTime);
}

void Link::send_handshake(const Endpoint& to, std::string datagram) {
  if (!datagram.empty()) socket_->send_datagram(to, std::move(datagram));
}

void Link::ask_for_adverts(const Endpoint& to) {
  std::string question(question_mark);
  question.resize(question_bytes);
  socket_->send_datagram(to, std::move(question));
}

void Link::send_advert(const Endpoint& to, const Advert& advert) {
  std::string answer = std::string(answer_mark) + pack(advert);
  if (answer.size() <= question_bytes) socket_->send_datagram(to, std::move(answer));
}

std::uint64_t Link::bytes_sent() const {
  return socket_->sent;
}

std::uint64_t Link::bytes_received() const {
  return socket_->received;
}

}  // namespace zombs::network
