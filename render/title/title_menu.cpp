#include "render/title/title_menu.hpp"

#include <algorithm>
#include <utility>

#include <SDL_events.h>

#include "render/title/match_rows.hpp"

namespace zombs {
namespace {

enum TermsRow : std::size_t { start_row = match_row_count, back_row };

Menu menu_of_terms(const std::vector<std::string>& arenas, std::uint32_t usual_bots) {
  MenuRow arena{"Arena", "Where the match is fought."};
  for (const std::string& level : arenas) arena.values.push_back(caption_of(level));
  std::vector<MenuRow> rows = match_rows(std::move(arena), usual_bots);
  rows.push_back({"Start the match"});
  rows.push_back({"Back"});
  return Menu(std::move(rows), start_row);
}

}  // namespace

TitleMenu::TitleMenu(const std::vector<std::string>& levels, std::uint32_t usual_bots,
                     OwnLevels own, GameSearch search)
    : own_(std::move(own)), meeting_(levels, own_.files, std::move(search)) {
  const auto offer = [&](std::string_view folder, MenuRow row, const std::string& prefix = {}) {
    std::vector<TitleChoice> choices;
    for (const std::string& level : levels) {
      if (!level.starts_with(folder)) continue;
      choices.push_back({TitleChoice::Way::start, {level}});
      row.values.push_back(prefix + caption_of(level));
    }
    if (choices.size() == 1) row.values.clear();
    if (!choices.empty()) games_.push_back({std::move(row), std::move(choices)});
  };
  for (const std::string& level : levels) {
    if (level.starts_with("arena/")) arenas_.push_back(level);
  }
  offer("story/", {"Story", "You wake in a hospital. Your wife was in the car."}, "Chapter ");
  offer("practice/", {"Hook: practice", "Learn to walk on walls and ceilings, in a minute."});
  if (!arenas_.empty()) {
    games_.push_back({{"Hook: arena", "A laser match in which everyone has their own gravity."},
                      {},
                      Leads::to_terms});
  }
  offer("horde/", {"Horde", "The waves keep growing. See how many you can outlast."});
  if (!own_.files.empty()) {
    Entry& entry =
        games_.emplace_back(Entry{{"Your levels", "Those that you made with 'zombs edit'."}});
    for (const std::string& file : own_.files) {
      entry.row.values.push_back(caption_of_own(file));
      entry.choices.push_back({TitleChoice::Way::start, {file}});
    }
  }
  games_.push_back({{"Play together", "Host a game, or join one."}, {}, Leads::to_meeting});
  terms_ = menu_of_terms(arenas_, usual_bots);
  open(false);
}

void TitleMenu::open(bool can_resume) {
  can_resume_ = can_resume;
  is_on_terms_ = false;
  meeting_.close();
  entries_.clear();
  if (can_resume) {
    entries_.push_back(
        {{"Back to the game", "Starting another one ends it."}, {{TitleChoice::Way::resume}}});
  }
  entries_.insert(entries_.end(), games_.begin(), games_.end());
  entries_.push_back({{"Quit"}, {{TitleChoice::Way::quit}}});
  std::vector<MenuRow> rows;
  rows.reserve(entries_.size());
  for (const Entry& entry : entries_) rows.push_back(entry.row);
  ways_ = Menu(std::move(rows));
}

const Menu& TitleMenu::page() const {
  if (const Menu* meeting = meeting_.page()) return *meeting;
  return is_on_terms_ ? terms_ : ways_;
}

std::optional<TitleChoice> TitleMenu::handle(const SDL_Event& event, Point corner) {
  if (event.type == SDL_QUIT) return TitleChoice{TitleChoice::Way::quit};
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
    const SDL_Scancode key = event.key.keysym.scancode;
    const bool backs_out =
        key == SDL_SCANCODE_ESCAPE && !std::exchange(is_on_terms_, false) && !meeting_.go_back();
    if (can_resume_ && (key == SDL_SCANCODE_F1 || backs_out)) {
      return TitleChoice{TitleChoice::Way::resume};
    }
  }
  if (is_on_terms_) return handle_terms(event, corner);
  if (meeting_.page() != nullptr) {
    const std::optional<GameChoice> game = meeting_.handle(event, corner);
    return game ? std::optional(TitleChoice{TitleChoice::Way::start, *game}) : std::nullopt;
  }
  const std::optional<std::size_t> row = ways_.handle(event, corner);
  if (!row) return std::nullopt;
  const std::vector<TitleChoice>& choices = entries_[*row].choices;
  is_on_terms_ = entries_[*row].leads == Leads::to_terms;
  if (entries_[*row].leads == Leads::to_meeting) meeting_.open();
  if (choices.empty()) return std::nullopt;
  const TitleChoice& choice = choices[ways_.value_of(*row)];
  const std::string& level = choice.game.level;
  if (std::ranges::count(own_.files, level) == 0 || own_.is_playable(level)) return choice;
  refuse(*row);
  return std::nullopt;
}

void TitleMenu::refuse(std::size_t row) {
  std::vector<MenuRow> rows;
  for (const Entry& entry : entries_) {
    rows.push_back(entry.row);
    rows.back().value = ways_.value_of(rows.size() - 1);
  }
  MenuRow& refused = rows[row];
  refused.note = refused.values[refused.value] + " cannot be played yet. 'zombs edit' shows why.";
  ways_ = Menu(std::move(rows), row);
}

std::optional<TitleChoice> TitleMenu::handle_terms(const SDL_Event& event, Point corner) {
  const std::optional<std::size_t> row = terms_.handle(event, corner);
  is_on_terms_ = row != back_row;
  if (row != start_row) return std::nullopt;
  return TitleChoice{TitleChoice::Way::start, match_in(terms_, arenas_)};
}

}  // namespace zombs
