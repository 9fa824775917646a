#include "render/title/title_menu.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <utility>

#include <SDL_events.h>

namespace zombs {
namespace {

enum TermsRow : std::size_t { arena_row, teams_row, bots_row, skill_row, start_row, back_row };

/// `arena/long_hall` is "Long hall".
std::string caption_of(const std::string& level) {
  std::string caption = level.substr(level.find('/') + 1);
  std::ranges::replace(caption, '_', ' ');
  caption[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(caption[0])));
  return caption;
}

/// A file's name, cut to what fits between a row's arrows.
std::string caption_of_own(const std::string& file) {
  constexpr std::size_t most_bytes = 13;
  std::string caption = caption_of(std::filesystem::path(file).stem().string());
  if (caption.size() <= most_bytes) return caption;
  std::size_t end = most_bytes - 1;
  while ((static_cast<unsigned char>(caption[end]) & 0xc0U) == 0x80U && end > 0) --end;
  return caption.substr(0, end) + "…";
}

Menu menu_of_terms(const std::vector<std::string>& arenas, std::uint32_t usual_bots) {
  constexpr std::uint32_t most_bots = 15;
  MenuRow arena{"Arena", "Where the match is fought."};
  for (const std::string& level : arenas) arena.values.push_back(caption_of(level));
  MenuRow bots{"Bots", "How many play besides you."};
  for (std::uint32_t count = 0; count <= most_bots; ++count) {
    bots.values.push_back(std::to_string(count));
  }
  bots.value = std::min(usual_bots, most_bots);
  return Menu({arena,
               {"Sides", "All against all, or red against blue.", {"Free-for-all", "Teams"}},
               bots,
               {"Skill",
                "How fast the bots react, and how well they aim.",
                {"Easy", "Normal", "Hard"},
                static_cast<std::size_t>(Skill::normal)},
               {"Start the match"},
               {"Back"}},
              start_row);
}

}  // namespace

TitleMenu::TitleMenu(const std::vector<std::string>& levels, std::uint32_t usual_bots,
                     OwnLevels own)
    : own_(std::move(own)) {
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
    games_.push_back({{"Hook: arena", "A laser match in which everyone has their own gravity."}});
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
  terms_ = menu_of_terms(arenas_, usual_bots);
  open(false);
}

void TitleMenu::open(bool can_resume) {
  can_resume_ = can_resume;
  is_on_terms_ = false;
  entries_.clear();
  if (can_resume) {
    entries_.push_back({{"Back to the game", "It is paused. Starting another one ends it."},
                        {{TitleChoice::Way::resume}}});
  }
  entries_.insert(entries_.end(), games_.begin(), games_.end());
  entries_.push_back({{"Quit"}, {{TitleChoice::Way::quit}}});
  std::vector<MenuRow> rows;
  rows.reserve(entries_.size());
  for (const Entry& entry : entries_) rows.push_back(entry.row);
  ways_ = Menu(std::move(rows));
}

std::optional<TitleChoice> TitleMenu::handle(const SDL_Event& event, Point corner) {
  if (event.type == SDL_QUIT) return TitleChoice{TitleChoice::Way::quit};
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
    const SDL_Scancode key = event.key.keysym.scancode;
    const bool backs_out = key == SDL_SCANCODE_ESCAPE && !std::exchange(is_on_terms_, false);
    if (can_resume_ && (key == SDL_SCANCODE_F1 || backs_out)) {
      return TitleChoice{TitleChoice::Way::resume};
    }
  }
  if (is_on_terms_) return handle_terms(event, corner);
  const std::optional<std::size_t> row = ways_.handle(event, corner);
  if (!row) return std::nullopt;
  const std::vector<TitleChoice>& choices = entries_[*row].choices;
  is_on_terms_ = choices.empty();
  if (is_on_terms_) return std::nullopt;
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
  return TitleChoice{TitleChoice::Way::start,
                     {.level = arenas_[terms_.value_of(arena_row)],
                      .bots = static_cast<std::uint32_t>(terms_.value_of(bots_row)),
                      .skill = static_cast<Skill>(terms_.value_of(skill_row)),
                      .teams = terms_.value_of(teams_row) == 1}};
}

}  // namespace zombs
