#include "render/ui/title/title_menu.hpp"

#include <algorithm>
#include <utility>

#include "render/ui/menu/settings_pages.hpp"

namespace zombs {
namespace {

std::vector<std::string> levels_in(std::string_view folder, const TitleOffer& offer) {
  std::vector<std::string> levels = offer.levels;
  std::erase_if(levels, [&](const std::string& level) { return !level.starts_with(folder); });
  return levels;
}

std::vector<std::string> levels_to_host(const TitleOffer& offer) {
  std::vector<std::string> levels = offer.levels;
  std::erase_if(levels, [](const std::string& level) { return level.starts_with("practice/"); });
  levels.insert(levels.end(), offer.own.files.begin(), offer.own.files.end());
  return levels;
}

std::vector<MenuRow> story_terms(GameTerms& terms) {
  return {terms.level_row({"From", "The story is best begun at its beginning."}),
          terms.difficulty_row()};
}

std::vector<MenuRow> level_terms(GameTerms& terms) {
  return {terms.level_row({"Level"}), terms.difficulty_row()};
}

std::vector<MenuRow> arena_terms(GameTerms& terms) {
  std::vector<MenuRow> rows = terms.match_rows();
  rows.insert(rows.begin(), terms.level_row({"Arena", "Where the match is fought."}));
  return rows;
}

}  // namespace

TitleMenu::TitleMenu(TitleOffer offer, SettingsFile& settings)
    : offer_(std::move(offer)),
      settings_(settings),
      story_(levels_in("story/", offer_)),
      practice_(levels_in("practice/", offer_)),
      arena_(levels_in("arena/", offer_), offer_.usual_bots),
      horde_(levels_in("horde/", offer_)),
      own_(offer_.own.files),
      meeting_(menu_, levels_to_host(offer_), offer_.search,
               [this](GameChoice game) { start(std::move(game)); }) {}

void TitleMenu::open(const TitleVisit& visit) {
  can_resume_ = visit.can_resume;
  saves_ = offer_.list_saves();
  menu_.close();
  menu_.open({.rows = [this] { return first_rows(); },
              .width = MenuPage::narrow,
              .can_be_left = can_resume_});
  if (visit.page == TitlePage::saves) open_saves();
  if (visit.page == TitlePage::meeting) meeting_.open();
  if (!visit.trouble.empty()) menu_.tell({visit.trouble, true});
}

std::optional<TitleChoice> TitleMenu::handle(const SDL_Event& event, const MenuArea& area) {
  if (event.type == SDL_QUIT) return TitleChoice{TitleChoice::Way::quit};
  const bool backs_out = menu_.handle(event, area) ||
                         (pressed_in(event) == on_key(SDL_SCANCODE_F1) && !menu_.awaits_control());
  if (backs_out && can_resume_) return TitleChoice{TitleChoice::Way::resume};
  return std::exchange(chosen_, std::nullopt);
}

std::vector<MenuRow> TitleMenu::first_rows() {
  std::vector<MenuRow> rows;
  const auto newest =
      std::ranges::find_if(saves_, [](const SavedGame& save) { return save.fault.empty(); });
  if (can_resume_) {
    rows.push_back({"Back to the game", "Starting another one ends it.",
                    [this] { chosen_ = {TitleChoice::Way::resume}; }});
  } else if (newest != saves_.end()) {
    const std::string passed_over =
        newest == saves_.begin() ? "" : "\nA later save cannot be opened.";
    rows.push_back({"Continue", newest->title + " (" + newest->detail + ")" + passed_over,
                    [this, file = newest->file] { start({file}); }});
  }
  add_games(rows);
  if (!saves_.empty()) rows.push_back({"Load", "Go on from any save.", [this] { open_saves(); }});
  rows.push_back(settings_row(menu_, settings_));
  rows.push_back({"Quit", "", [this] { chosen_ = {TitleChoice::Way::quit}; }});
  return rows;
}

void TitleMenu::add_games(std::vector<MenuRow>& rows) {
  const auto offer = [&](const char* label, const char* note, GameTerms& terms,
                         std::vector<MenuRow> (*terms_rows)(GameTerms&)) {
    if (!terms.has_levels()) return;
    rows.push_back({label, note, [this, label, &terms, terms_rows] {
                      terms_rows != nullptr ? open_terms(label, terms, terms_rows) : begin(terms);
                    }});
  };
  offer("New story", "You wake in a hospital. Your wife was in the car.", story_, story_terms);
  offer("Hook: practice", "Learn to walk on walls and ceilings, in a minute.", practice_, nullptr);
  offer("Hook: arena", "A laser match in which everyone has their own gravity.", arena_,
        arena_terms);
  offer("Horde", "The waves keep growing. See how many you can outlast.", horde_, level_terms);
  offer("Your levels", "Those that you made with 'zombs edit'.", own_, level_terms);
  rows.push_back({"Play together", "Host a game, or join one.", [this] { meeting_.open(); }});
}

void TitleMenu::open_terms(std::string heading, GameTerms& terms,
                           std::vector<MenuRow> (*rows)(GameTerms&)) {
  const auto with_beginning = [this, &terms, rows] {
    std::vector<MenuRow> all = rows(terms);
    // It is selected at first, so it tells what the row above is set to.
    all.push_back(
        {"Begin", &terms == &arena_ ? "" : all.back().note, [this, &terms] { begin(terms); }});
    return all;
  };
  menu_.open({std::move(heading), with_beginning, rows(terms).size()});
}

void TitleMenu::begin(const GameTerms& terms) {
  if (&terms != &own_ || offer_.own.is_playable(terms.level())) return start(terms.choice());
  menu_.tell({terms.level_caption() + " cannot be played yet. 'zombs edit' shows why.", true});
}

void TitleMenu::open_saves() {
  if (saves_.empty()) return menu_.tell({"There is no save yet.", true});
  std::vector<MenuRow> rows;
  for (const SavedGame& save : saves_) {
    MenuRow& row =
        rows.emplace_back(MenuRow{.label = save.title, .note = save.fault, .value = save.detail});
    if (save.fault.empty()) row.choose = [this, file = save.file] { start({file}); };
  }
  const std::size_t newest_good = std::ranges::find_if(rows, &MenuRow::is_usable) - rows.begin();
  menu_.open({.heading = "Load",
              .rows = [rows] { return rows; },
              .selected = newest_good,
              .width = MenuPage::widest});
}

}  // namespace zombs
