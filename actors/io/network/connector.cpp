#include "actors/io/network/connector.hpp"

#include <utility>

namespace zombs::network {

Connector::Connector(const bus::KeyPair& own, std::string password, ServerCheck check)
    : exchange_(own),
      password_(std::move(password)),
      check_(std::move(check)),
      request_(knock_with(std::string(cookie_bytes, '\0'))) {}

bool Connector::receive(std::string_view datagram) {
  if (verdict_) return false;
  if (cipher_) {
    const std::optional<std::string_view> sealed = body_of(DatagramKind::verdict, datagram);
    const std::optional<std::string> verdict = sealed ? cipher_->open(*sealed) : std::nullopt;
    if (verdict && verdict->size() == 1) verdict_ = static_cast<JoinVerdict>(verdict->front());
    return false;
  }
  if (const auto cookie = body_of(DatagramKind::cookie, datagram)) {
    if (cookie->size() != cookie_bytes) return false;
    return std::exchange(request_, knock_with(*cookie)) != request_;
  }
  const std::optional<std::string_view> answer = body_of(DatagramKind::answer, datagram);
  const auto server = answer ? exchange_.take_answer(*answer) : std::nullopt;
  if (!server) return false;
  check_(server->key);
  server_key_ = server->key;
  request_ = datagram_of(DatagramKind::proof, exchange_.prove(password_));
  cipher_ = exchange_.cipher();
  return true;
}

bus::Cipher Connector::take_cipher() {
  return std::exchange(cipher_, std::nullopt).value();
}

std::string Connector::knock_with(std::string_view cookie) const {
  std::string knock = std::string(cookie).append(exchange_.offer());
  knock.resize(knock_bytes);
  return datagram_of(DatagramKind::knock, knock);
}

}  // namespace zombs::network
