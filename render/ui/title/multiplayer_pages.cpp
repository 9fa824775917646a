#include "render/ui/title/multiplayer_pages.hpp"

#include <cstdint>
#include <utility>

#include "messages/text/plain_text.hpp"

namespace zombs::render::ui {
namespace {

constexpr std::size_t most_address_letters = 260;

}  // namespace

MultiplayerPages::MultiplayerPages(Menu& menu, GameSetup hosted, GameSearch search,
                                   ModSearch list_mods, Start start)
    : menu_(menu),
      hosted_(std::move(hosted)),
      search_(std::move(search)),
      list_mods_(std::move(list_mods)),
      start_(std::move(start)),
      name_{"Player", most_name_letters},
      password_{"", most_password_letters, true},
      address_{"", most_address_letters} {}

void MultiplayerPages::open() {
  constexpr std::size_t host_row = 2;
  constexpr std::size_t join_row = 3;
  menu_.open(
      {"Play together", [this] { return first_rows(); }, has_tried_to_join_ ? join_row : host_row});
}

std::vector<MenuRow> MultiplayerPages::first_rows() {
  const auto join = [this] {
    const std::string address = plain_text(address_.text, SIZE_MAX);
    if (!address.empty()) start_multiplayer({}, address);
  };
  return {{.label = "Name", .note = "What the others see.", .field = &name_},
          {.label = "Password",
           .note = "Of the game that you host or join, if it has one.",
           .field = &password_},
          {"Host a game", "Others join you.", [this] { open_hosting(); }},
          {.label = "Join",
           .note = "Type HOST or HOST:PORT, and press Enter.",
           .choose = join,
           .field = &address_},
          {"Search the local network", "", [this] { open_nearby(); }}};
}

void MultiplayerPages::open_hosting() {
  const auto rows = [this] {
    std::vector<MenuRow> all = hosted_.match_rows();
    all.insert(all.begin(),
               {hosted_.level_row({"Level", "A match is for 16, and Story and Horde are for 4."}),
                hosted_.difficulty_row()});
    all.push_back(choice_row({"Open to", "Who can reach the game."},
                             {"The network", "This machine"}, is_private_));
    all.push_back({"Start", "", [this] {
                     if (hosted_.mod().is_broken) return menu_.tell({hosted_.mod().note, true});
                     start_multiplayer(hosted_.choice(), {});
                   }});
    return hosted_.with_mod_row(std::move(all));
  };
  hosted_.offer_mods(list_mods_());
  if (hosted_.has_levels()) menu_.open({"Host a game", rows, rows().size() - 1});
}

void MultiplayerPages::open_nearby() {
  std::vector<MenuRow> rows;
  for (const NearbyGame& game : search_()) {
    rows.push_back(
        {game.caption, game.note, [this, game] { start_multiplayer({}, game.address); }});
  }
  if (rows.empty()) return menu_.tell({"No game was found.", true});
  menu_.open({"Games nearby", [rows] { return rows; }});
}

void MultiplayerPages::start_multiplayer(GameChoice choice, std::string address) {
  has_tried_to_join_ = !address.empty();
  if (has_tried_to_join_) address_.text = address;
  choice.multiplayer =
      MultiplayerChoice{name_.text, plain_text(password_.text, most_password_letters),
                        std::move(address), is_private_};
  start_(std::move(choice));
}

}  // namespace zombs::render::ui
