#include "actors/network/finder.hpp"

#include <algorithm>
#include <thread>

#include <spdlog/spdlog.h>

#include "actors/network/link.hpp"
#include "messages/bad_input.hpp"
#include "messages/plain_text.hpp"

namespace zombs {
namespace {

std::optional<Advert> advert_in(const Link::Happening& answer) try {
  if (answer.what != Link::Happening::What::advert_came) return std::nullopt;
  const ToClient packet = unpack_for_client(answer.packet);
  if (!std::holds_alternative<Advert>(packet)) return std::nullopt;
  Advert advert = std::get<Advert>(packet);
  advert.version = plain_text(advert.version, most_chat_letters);
  advert.level = plain_text(advert.level, most_chat_letters);
  return advert;
} catch (const BadInput& fault) {
  spdlog::debug("{}: {}", answer.from.text(), fault.what());
  return std::nullopt;
}

}  // namespace

std::vector<FoundGame> find_games(const Endpoint& where) {
  constexpr int askings = 5;  // Any one may be lost.
  constexpr std::chrono::milliseconds pause(100);
  constexpr std::size_t most_games = 64;
  Link link;
  std::vector<FoundGame> games;
  for (int i = 0; i < askings; ++i) {
    link.ask_for_adverts(where);
    std::this_thread::sleep_for(pause);
    for (const Link::Happening& answer : link.poll()) {
      const std::optional<Advert> advert = advert_in(answer);
      const std::string address = answer.from.text();
      if (advert && games.size() < most_games &&
          std::ranges::count(games, address, &FoundGame::address) == 0) {
        games.push_back({address, *advert});
      }
    }
  }
  return games;
}

}  // namespace zombs
