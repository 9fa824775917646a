#include "actors/io/network/acceptor.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

namespace zombs::network {

Acceptor::Acceptor(const bus::ServerCredentials& credentials, Sessions& sessions, NetworkTime now)
    : credentials_(credentials), sessions_(sessions), now_(now), cookie_key_made_at_(now) {}

std::string Acceptor::receive(const Endpoint& from, std::string_view datagram) {
  if (const auto knock = body_of(DatagramKind::knock, datagram)) return take_knock(from, *knock);
  if (const auto proof = body_of(DatagramKind::proof, datagram)) return take_proof(from, *proof);
  return {};
}

void Acceptor::advance(NetworkTime now) {
  constexpr std::chrono::milliseconds least_step(100);
  constexpr std::chrono::seconds lifetime(20);
  if (now - now_ < least_step) return;
  const float seconds = std::chrono::duration<float>(now - std::exchange(now_, now)).count();
  key_exchanges_.refill(seconds);
  for (auto& [host, limits] : hosts_) {
    limits.key_exchanges.refill(seconds);
    limits.wrong_passwords.refill(seconds);
  }
  std::erase_if(hosts_, [](const auto& entry) {
    return entry.second.key_exchanges.is_full() && entry.second.wrong_passwords.is_full();
  });
  std::erase_if(handshakes_,
                [&](const auto& entry) { return now - entry.second.begun_at > lifetime; });
  if (now - cookie_key_made_at_ < lifetime) return;
  cookie_key_ = bus::Secret::random();
  cookie_key_made_at_ = now;
}

std::string Acceptor::take_knock(const Endpoint& from, std::string_view knock) {
  constexpr std::size_t most_handshakes = 1024;
  // A knock that is replayed must not disturb the session that came of it.
  if (knock.size() != knock_bytes || sessions_.find(from) != nullptr) return {};
  const bus::Secret hash = cookie_key_.derive(from.text()).derive(knock.substr(cookie_bytes));
  const std::string_view cookie = hash.view().substr(0, cookie_bytes);
  // Both are hashed so that the comparison takes the same time wherever they differ.
  if (cookie_key_.derive(cookie) != cookie_key_.derive(knock.substr(0, cookie_bytes)))
    return datagram_of(DatagramKind::cookie, cookie);

  const std::string_view offer = knock.substr(cookie_bytes, bus::offer_bytes);
  auto handshake = handshakes_.find(from);
  if (handshake == handshakes_.end() || handshake->second.offer != offer) {
    if (!may_exchange_keys(from)) return {};
    std::optional<bus::ServerExchange> exchange =
        bus::ServerExchange::of_offer(offer, credentials_);
    if (!exchange) return {};
    if (handshakes_.size() == most_handshakes) {
      handshakes_.erase(std::ranges::min_element(
          handshakes_, {}, [](const auto& entry) { return entry.second.begun_at; }));
    }
    handshake =
        handshakes_
            .insert_or_assign(from, Handshake{now_, std::string(offer), *std::move(exchange)})
            .first;
  }
  return datagram_of(DatagramKind::answer, handshake->second.exchange.answer());
}

std::string Acceptor::take_proof(const Endpoint& from, std::string_view proof) {
  const auto found = handshakes_.find(from);
  if (found == handshakes_.end()) return {};
  Handshake& handshake = found->second;
  if (!handshake.verdict.empty()) return proof == handshake.proof ? handshake.verdict : "";
  if (!may_exchange_keys(from)) return {};
  std::optional<bus::ServerExchange::ClientIdentity> client = handshake.exchange.take_proof(proof);
  if (!client) return {};

  const JoinVerdict verdict = judge(from, client->password);
  handshake.proof = proof;
  handshake.verdict = datagram_of(DatagramKind::verdict,
                                  client->cipher.seal(std::string(1, static_cast<char>(verdict))));
  if (verdict == JoinVerdict::admitted) {
    sessions_.open(from, {std::move(client->cipher), client->key, now_});
  } else {
    // Those who are being slowed down could otherwise fill the log.
    spdlog::log(verdict == JoinVerdict::wrong_password ? spdlog::level::info : spdlog::level::debug,
                "turned a client away: {}", reason_for(verdict));
  }
  return handshake.verdict;
}

bool Acceptor::may_exchange_keys(const Endpoint& with) {
  // In this order one host cannot use up the shared bucket, and `hosts_` grows at a bounded rate.
  return key_exchanges_.has_any() && hosts_[with.host].key_exchanges.spend() &&
         key_exchanges_.spend();
}

JoinVerdict Acceptor::judge(const Endpoint& client, bus::ServerExchange::Password password) {
  using Password = bus::ServerExchange::Password;
  if (password == Password::missing) return JoinVerdict::needs_password;
  // The right password is refused as well, or the refusal itself would answer the guess.
  TokenBucket& wrong_passwords = hosts_[client.host].wrong_passwords;
  if (!wrong_passwords.has_any()) return JoinVerdict::too_many_guesses;
  if (password == Password::wrong) {
    wrong_passwords.spend();
    return JoinVerdict::wrong_password;
  }
  return sessions_.has_room_for(client) ? JoinVerdict::admitted : JoinVerdict::busy;
}

}  // namespace zombs::network
