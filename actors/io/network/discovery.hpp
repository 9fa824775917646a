#pragma once

#include "actors/io/network/endpoint.hpp"
#include "actors/io/network/packets.hpp"

namespace zombs::network {

/// The broadcast address of the local network.
inline constexpr std::string_view broadcast_address = "255.255.255.255";

struct FoundGame {
  std::string address;
  Advert advert;
};

/// The advert in an answer, made fit to show. None if the answer is malformed.
std::optional<Advert> advert_in(std::string_view answer);

/// Asks who hosts a game at `where`, which may be a broadcast address, and listens for half a
/// second. Throws BadInput.
std::vector<FoundGame> find_games(const Endpoint& where);

}  // namespace zombs::network
