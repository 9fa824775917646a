#include "render/ui/title/title_menu.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "render/ui/menu/settings_pages.hpp"

namespace zombs::render::ui {
namespace {

constexpr std::string_view story_folder = "story/";
constexpr std::string_view practice_folder = "practice/";
constexpr std::string_view arena_folder = "arena/";
constexpr std::string_view horde_folder = "horde/";

GameSetup::Scope levels_in(std::string_view folder, Mode mode) {
  return {[folder](const std::string& level) { return level.starts_with(folder); }, mode};
}

/// A mod's levels that no mode's page offers.
bool is_other_level(const std::string& level) {
  return std::ranges::none_of(std::array{story_folder, practice_folder, arena_folder, horde_folder},
                              [&](std::string_view folder) { return level.starts_with(folder); });
}

bool can_be_hosted(const std::string& level) {
  return !level.starts_with(practice_folder);
}

std::vector<MenuRow> story_rows(GameSetup& setup) {
  return {setup.level_row({"From", "The story is best begun at its beginning."}),
          setup.difficulty_row()};
}

std::vector<MenuRow> level_rows(GameSetup& setup) {
  return {setup.level_row({"Level"}), setup.difficulty_row()};
}

std::vector<MenuRow> arena_rows(GameSetup& setup) {
  std::vector<MenuRow> rows = setup.match_rows();
  rows.insert(rows.begin(), setup.level_row({"Arena", "Where the match is fought."}));
  return rows;
}

}  // namespace

TitleMenu::TitleMenu(AvailableGames games, settings::SettingsFile& settings)
    : games_(std::move(games)),
      settings_(settings),
      story_(levels_in(story_folder, Mode::story), games_.levels),
      practice_(levels_in(practice_folder, Mode::practice), games_.levels),
      arena_(levels_in(arena_folder, Mode::hook), games_.levels, {}, games_.usual_bots),
      horde_(levels_in(horde_folder, Mode::horde), games_.levels),
      own_({is_other_level}, games_.levels, games_.own.files),
      multiplayer_(menu_, GameSetup({can_be_hosted}, games_.levels, games_.own.files, 0),
                   games_.search, games_.list_mods,
                   [this](GameChoice game) { start(std::move(game)); }) {}

void TitleMenu::open(const TitleVisit& visit) {
  can_resume_ = visit.can_resume;
  saves_ = games_.list_saves();
  offer_mods();
  menu_.close();
  menu_.open({.rows = [this] { return first_rows(); },
              .width = MenuPage::narrow,
              .can_be_left = can_resume_});
  if (visit.page == TitlePage::saves) open_saves();
  if (visit.page == TitlePage::multiplayer) multiplayer_.open();
  if (!visit.trouble.empty()) menu_.tell({visit.trouble, true});
}

std::optional<TitleChoice> TitleMenu::handle(const SDL_Event& event, const MenuArea& area) {
  if (event.type == SDL_QUIT) return TitleChoice{TitleChoice::Way::quit};
  const bool backs_out =
      menu_.handle(event, area) ||
      (settings::pressed_in(event) == settings::on_key(SDL_SCANCODE_F1) && !menu_.awaits_control());
  if (backs_out && can_resume_) return TitleChoice{TitleChoice::Way::resume};
  return std::exchange(chosen_, std::nullopt);
}

void TitleMenu::offer_mods() {
  const std::vector<ModOffer> mods = games_.list_mods();
  for (GameSetup* setup : {&story_, &arena_, &horde_, &own_}) setup->offer_mods(mods);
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
  const auto add = [&](const char* label, const char* note, GameSetup& setup,
                       std::vector<MenuRow> (*setup_rows)(GameSetup&)) {
    if (!setup.has_levels()) return;
    rows.push_back({label, note, [this, label, &setup, setup_rows] {
                      setup_rows != nullptr ? open_setup(label, setup, setup_rows) : begin(setup);
                    }});
  };
  add("New story", "You wake in a hospital. Your wife was in the car.", story_, story_rows);
  add("Hook: practice", "Learn to walk on walls and ceilings, in a minute.", practice_, nullptr);
  add("Hook: arena", "A laser match in which everyone has their own gravity.", arena_, arena_rows);
  add("Horde", "The waves keep growing. See how many you can outlast.", horde_, level_rows);
  add("Your levels", "Those that you made with 'zombs edit', and those that mods bring.", own_,
      level_rows);
  rows.push_back({"Play together", "Host a game, or join one.", [this] { multiplayer_.open(); }});
}

void TitleMenu::open_setup(std::string heading, GameSetup& setup,
                           std::vector<MenuRow> (*rows)(GameSetup&)) {
  offer_mods();
  if (!setup.has_levels()) return open({can_resume_});
  const auto with_beginning = [this, &setup, rows] {
    std::vector<MenuRow> all = setup.with_mod_row(rows(setup));
    // It is selected at first, so it tells what the mod is, or what the row above is set to.
    const std::string note = !setup.mod().name.empty() ? setup.mod().note
                             : &setup == &arena_       ? ""
                                                       : all.back().note;
    all.push_back({"Begin", note, [this, &setup] { begin(setup); }});
    return all;
  };
  menu_.open({std::move(heading), with_beginning, with_beginning().size() - 1});
}

void TitleMenu::begin(const GameSetup& setup) {
  if (setup.mod().is_broken) return menu_.tell({setup.mod().note, true});
  if (&setup != &own_ || games_.own.is_playable(setup.choice())) return start(setup.choice());
  menu_.tell({setup.level_caption() + " cannot be played yet. 'zombs edit' shows why.", true});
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

}  // namespace zombs::render::ui
