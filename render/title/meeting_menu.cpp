#include "render/title/meeting_menu.hpp"

#include <utility>

#include "messages/plain_text.hpp"
#include "render/title/match_rows.hpp"

namespace zombs {
namespace {

enum MeetingRow : std::size_t { name_row, password_row, host_row, address_row, search_row };
enum HostingRow : std::size_t { audience_row = match_row_count, begin_hosting_row };

MenuRow typed_row(std::string label, std::string note, TextField field, bool acts = false) {
  return {
      .label = std::move(label), .note = std::move(note), .acts = acts, .field = std::move(field)};
}

}  // namespace

MeetingMenu::MeetingMenu(const std::vector<std::string>& shipped,
                         const std::vector<std::string>& own, GameSearch search)
    : search_(std::move(search)) {
  constexpr std::size_t most_address_letters = 260;
  meeting_ = Menu({typed_row("Name", "What the others see.", {"Player", most_name_letters}),
                   typed_row("Password", "Of the game that you host or join, if it has one.",
                             {"", most_password_letters, true}),
                   {"Host a game", "Others join you."},
                   typed_row("Join", "Type HOST or HOST:PORT, and press Enter.",
                             {"", most_address_letters}, true),
                   {"Search the local network"},
                   {"Back"}},
                  host_row);

  MenuRow level{"Level", "A match is for 16, and Story and Horde are for 4."};
  for (const std::string& name : shipped) {
    if (name.starts_with("practice/")) continue;
    levels_.push_back(name);
    level.values.push_back((name.starts_with("story/") ? "Chapter " : "") + caption_of(name));
  }
  for (const std::string& file : own) {
    levels_.push_back(file);
    level.values.push_back(caption_of_own(file));
  }
  std::vector<MenuRow> rows = match_rows(std::move(level), 0);
  rows.push_back({"Open to", "Who can reach the game.", {"The network", "This machine"}});
  rows.push_back({"Start"});
  rows.push_back({"Back"});
  hosting_ = Menu(std::move(rows), begin_hosting_row);
}

bool MeetingMenu::go_back() {
  const bool is_deeper = page_ == Page::hosting || page_ == Page::nearby;
  return std::exchange(page_, is_deeper ? Page::meeting : Page::none) != Page::none;
}

const Menu* MeetingMenu::page() const {
  return std::array<const Menu*, 4>{nullptr, &meeting_, &hosting_, &nearby_}.at(
      static_cast<std::size_t>(page_));
}

std::optional<GameChoice> MeetingMenu::handle(const SDL_Event& event, Point corner) {
  Menu& menu = page_ == Page::hosting ? hosting_ : page_ == Page::nearby ? nearby_ : meeting_;
  const std::optional<std::size_t> row = menu.handle(event, corner);
  if (!row) return std::nullopt;
  if (page_ == Page::meeting) return choose_in_meeting(*row);
  if (page_ == Page::hosting && row == begin_hosting_row) {
    GameChoice choice = match_in(hosting_, levels_);
    choice.meeting = meeting_at({});
    return choice;
  }
  if (page_ == Page::nearby && *row < found_.size())
    return GameChoice{.meeting = meeting_at(found_[*row].address)};
  go_back();
  return std::nullopt;
}

std::optional<GameChoice> MeetingMenu::choose_in_meeting(std::size_t row) {
  switch (row) {
    case host_row: page_ = Page::hosting; break;
    case address_row:
      if (const std::string address = plain_text(meeting_.text_of(row), SIZE_MAX); !address.empty())
        return GameChoice{.meeting = meeting_at(address)};
      break;
    case search_row: search(); break;
    default: go_back();
  }
  return std::nullopt;
}

void MeetingMenu::search() {
  constexpr std::size_t most_listed = 7;
  found_ = search_();
  found_.resize(std::min(found_.size(), most_listed));
  std::vector<MenuRow> rows;
  for (const NearbyGame& game : found_) rows.push_back({game.caption, game.note});
  rows.push_back({"Back", found_.empty() ? "No game was found." : ""});
  nearby_ = Menu(std::move(rows));
  page_ = Page::nearby;
}

Meeting MeetingMenu::meeting_at(std::string address) const {
  return {meeting_.text_of(name_row),
          plain_text(meeting_.text_of(password_row), most_password_letters), std::move(address),
          hosting_.value_of(audience_row) == 1};
}

}  // namespace zombs
