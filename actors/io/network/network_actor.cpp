#include "actors/io/network/network_actor.hpp"

#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::network {

NetworkActor::NetworkActor(const Endpoint& own, std::string version,
                           const bus::ServerCredentials& credentials)
    : link_(own),
      acceptor_(credentials, link_.sessions(), NetworkTime::clock::now()),
      server_(link_, {std::move(version), credentials.password_key.has_value()}) {}

void NetworkActor::begin(const bus::Setting& setting, bool is_followed) {
  server_.begin(setting);
  is_followed_ = is_followed;
  owes_inputs_ = true;
}

void NetworkActor::close(const std::string& reason) {
  server_.close(reason);
  link_.disconnect_all();
}

void NetworkActor::observe(const bus::News& news, bus::Outbox& out) {
  // Inputs are read as late as they can be and still reach the tick.
  constexpr std::chrono::milliseconds head_start(2);
  if (!news.snapshot) return;
  owes_inputs_ = true;
  out.wake_at(news.next_tick_at - head_start);
  server_.tell(news);
  listen();
  const WorldSnapshot& world = *news.snapshot;
  if (!is_followed_ && levels::ends_the_game(world.outcome, world.contest.mode) &&
      !server_.has_clients())
    out.send(the_app, Quit{});
}

void NetworkActor::wake(bus::Outbox& out) {
  constexpr std::chrono::milliseconds moment(1);
  constexpr std::chrono::milliseconds in_a_pause(100);
  listen();
  // A player takes one `Steer` in a tick, so these must not join inputs that missed theirs.
  if (owes_inputs_ && out.has_inputs_waiting()) return out.wake_after(moment);
  if (std::exchange(owes_inputs_, false)) {
    for (Input& input : server_.take_inputs()) out.post(input.to, std::move(input.body));
  }
  out.wake_after(in_a_pause);
}

void NetworkActor::handle(const SendPackets& /*command*/, bus::Outbox& out) {
  out.emit(Refused{"a server makes its own packets"});
}

void NetworkActor::listen() {
  using Type = Link::Event::Type;
  acceptor_.advance(NetworkTime::clock::now());
  for (const Link::Event& each : link_.poll()) {
    switch (each.type) {
      case Type::handshake:
        link_.send_handshake(each.from, acceptor_.receive(each.from, each.packet));
        break;
      case Type::connected: server_.connect(each.peer, each.key.fingerprint()); break;
      case Type::received: server_.receive(each.peer, each.packet); break;
      case Type::hung_up:
      case Type::broke: server_.disconnect(each.peer, each.type == Type::broke); break;
      case Type::advert_wanted: link_.send_advert(each.from, server_.advert()); break;
      case Type::advert_came: break;
    }
  }
  link_.flush();
}

}  // namespace zombs::network
