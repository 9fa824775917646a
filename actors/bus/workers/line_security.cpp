#include "actors/bus/workers/line_security.hpp"

#include <fmt/core.h>

#include "messages/codec/bad_input.hpp"

namespace zombs {

KeyPair worker_keys(std::string_view secret) {
  // Whoever connects learns the public key, and can try guesses against it at leisure.
  constexpr std::size_t least_letters = 20;
  if (!secret.empty() && secret.size() < least_letters) {
    throw BadInput("the workers' secret",
                   fmt::format("needs at least {} random letters", least_letters));
  }
  return KeyPair::of_seed(Secret().derive("zombs workers").derive(secret));
}

std::string LineSecurity::offer() {
  return std::string(state_.emplace<ClientExchange>(keys_).offer());
}

LineSecurity::Step LineSecurity::take(std::string_view parcel) {
  if (auto* dialling = std::get_if<ClientExchange>(&state_)) {
    const auto game = dialling->take_answer(parcel);
    if (!game) return {.fault = Fault::malformed};
    if (game->key != keys_.public_key) return {.fault = Fault::other_secret};
    std::string proof = dialling->prove("");
    state_ = dialling->cipher();
    return {std::move(proof)};
  }
  if (auto* answering = std::get_if<ServerExchange>(&state_)) {
    auto worker = answering->take_proof(parcel);
    if (!worker) return {.fault = Fault::malformed};
    if (worker->key != keys_.public_key) return {.fault = Fault::other_secret};
    state_ = std::move(worker->cipher);
    return {};
  }
  std::optional<ServerExchange> exchange = ServerExchange::of_offer(parcel, {keys_, ""});
  if (!exchange) return {.fault = Fault::malformed};
  return {state_.emplace<ServerExchange>(*std::move(exchange)).answer()};
}

}  // namespace zombs
