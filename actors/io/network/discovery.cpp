#include "actors/io/network/discovery.hpp"

#include <algorithm>
#include <thread>

#include <spdlog/spdlog.h>

#include "actors/io/network/link.hpp"
#include "messages/text/bad_input.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::network {

std::optional<Advert> advert_in(std::string_view answer) try {
  const ToClient packet = unpack_for_client(answer);
  if (!std::holds_alternative<Advert>(packet)) return std::nullopt;
  Advert advert = std::get<Advert>(packet);
  advert.version = plain_text(advert.version, most_chat_letters);
  advert.level = plain_text(advert.level, most_chat_letters);
  return advert;
} catch (const BadInput& fault) {
  spdlog::debug("an advert: {}", fault.what());
  return std::nullopt;
}

std::vector<FoundGame> find_games(const Endpoint& where) {
  constexpr int askings = 5;  // Any one may be lost.
  constexpr std::chrono::milliseconds pause(100);
  constexpr std::size_t most_games = 64;
  Link link;
  std::vector<FoundGame> games;
  for (int i = 0; i < askings; ++i) {
    link.ask_for_adverts(where);
    std::this_thread::sleep_for(pause);
    for (const Link::Event& answer : link.poll()) {
      if (answer.type != Link::Event::Type::advert_came) continue;
      const std::optional<Advert> advert = advert_in(answer.packet);
      const std::string address = answer.from.text();
      if (advert && games.size() < most_games &&
          std::ranges::count(games, address, &FoundGame::address) == 0) {
        games.push_back({address, *advert});
      }
    }
  }
  return games;
}

}  // namespace zombs::network
