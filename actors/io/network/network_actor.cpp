#include "actors/io/network/network_actor.hpp"

namespace zombs {

NetworkActor::NetworkActor(const Endpoint& own, std::string version,
                           const ServerCredentials& credentials)
    : link_(own),
      acceptor_(credentials, link_.sessions(), NetworkTime::clock::now()),
      server_(link_, {std::move(version), credentials.password_key.has_value()}) {}

void NetworkActor::observe(const News& news) {
  const std::lock_guard lock(mutex_);
  server_.tell(news);
  listen();
}

void NetworkActor::idle() {
  const std::lock_guard lock(mutex_);
  listen();
}

void NetworkActor::begin(const Setting& setting) {
  const std::lock_guard lock(mutex_);
  server_.begin(setting);
}

void NetworkActor::add_inputs(std::vector<Input>& inputs) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock) return;
  listen();
  for (Input& input : server_.take_inputs()) inputs.push_back(std::move(input));
}

bool NetworkActor::has_guests() {
  const std::lock_guard lock(mutex_);
  return server_.has_guests();
}

void NetworkActor::close(const std::string& reason) {
  const std::lock_guard lock(mutex_);
  server_.close(reason);
  link_.part();
}

void NetworkActor::listen() {
  using What = Link::Happening::What;
  acceptor_.advance(NetworkTime::clock::now());
  for (const Link::Happening& each : link_.poll()) {
    switch (each.what) {
      case What::handshake:
        link_.send_handshake(each.from, acceptor_.receive(each.from, each.packet));
        break;
      case What::connected: server_.connect(each.peer, each.key.fingerprint()); break;
      case What::received: server_.receive(each.peer, each.packet); break;
      case What::hung_up:
      case What::broke: server_.disconnect(each.peer, each.what == What::broke); break;
      case What::advert_wanted: link_.send_advert(each.from, server_.advert()); break;
      case What::advert_came: break;
    }
  }
  link_.flush();
}

}  // namespace zombs
