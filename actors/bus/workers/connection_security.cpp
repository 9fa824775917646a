#include "actors/bus/workers/connection_security.hpp"

#include <fmt/core.h>

#include "messages/text/bad_input.hpp"

namespace zombs::bus {

KeyPair worker_keys(std::string_view secret) {
  // Whoever connects learns the public key, and can try guesses against it at leisure.
  constexpr std::size_t least_letters = 20;
  if (!secret.empty() && secret.size() < least_letters) {
    throw BadInput("the workers' secret",
                   fmt::format("needs at least {} random letters", least_letters));
  }
  return KeyPair::of_seed(Secret().derive("zombs workers").derive(secret));
}

std::string ConnectionSecurity::offer() {
  return std::string(state_.emplace<ClientExchange>(keys_).offer());
}

ConnectionSecurity::Step ConnectionSecurity::take(std::string_view blob) {
  if (auto* client = std::get_if<ClientExchange>(&state_)) {
    const auto game = client->take_answer(blob);
    if (!game) return {.fault = Fault::malformed};
    if (game->key != keys_.public_key) return {.fault = Fault::other_secret};
    std::string proof = client->prove("");
    state_ = client->cipher();
    return {std::move(proof)};
  }
  if (auto* server = std::get_if<ServerExchange>(&state_)) {
    auto worker = server->take_proof(blob);
    if (!worker) return {.fault = Fault::malformed};
    if (worker->key != keys_.public_key) return {.fault = Fault::other_secret};
    state_ = std::move(worker->cipher);
    return {};
  }
  std::optional<ServerExchange> exchange = ServerExchange::of_offer(blob, {keys_, ""});
  if (!exchange) return {.fault = Fault::malformed};
  return {state_.emplace<ServerExchange>(*std::move(exchange)).answer()};
}

}  // namespace zombs::bus
