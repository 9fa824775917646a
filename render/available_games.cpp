#include "render/available_games.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "actors/app/game_plan.hpp"
#include "actors/app/mod_listing.hpp"
#include "actors/io/saver/save_folder.hpp"

namespace zombs::render {
namespace {

ui::OwnLevels own_levels(const app::DataFolder& data) {
  ui::OwnLevels own;
  const std::filesystem::path folder = app::LevelLibrary::users_folder();
  for (const std::string& name : app::level_names_in(folder))
    own.files.push_back(folder / (name + ".toml"));
  own.is_playable = [&data](const ui::GameChoice& choice) {
    try {
      const app::GamePlan plan({.level = choice.level}, data_for(choice, data), app::Pilot::person);
      return true;
    } catch (const BadInput& error) {
      spdlog::warn("{}", error.what());
      return false;
    }
  };
  return own;
}

std::vector<ui::SavedGame> saved_games() {
  std::vector<ui::SavedGame> games;
  for (const auto& [file, label, fault, modified] : saver::SaveFolder::of_user().list()) {
    if (label) {
      games.push_back({file.string(), label->title(), label->detail()});
      continue;
    }
    const bool is_newer = fault.find(": is from a newer Zombs") != std::string::npos;
    games.push_back({file.string(), printable(file.filename().string()),
                     is_newer ? "from a newer Zombs" : "damaged or unreadable", fault});
  }
  return games;
}

/// The mods of `--mod` are in every game, so they stand in the place of "None".
ui::ModOffer no_further_mod(const app::DataFolder& data) {
  if (data.mods().empty()) return {.title = "None", .note = "The game as it is shipped."};
  return {.title = printable(fmt::format("{}", fmt::join(data.mod_names(), ", "))),
          .note = "Given on the command line. Any other that you choose is added."};
}

std::vector<ui::ModOffer> mod_offers(const app::DataFolder& data) {
  std::vector<ui::ModOffer> offers{no_further_mod(data)};
  for (const app::ModListing& mod : app::list_mods(data)) {
    if (std::ranges::count(data.mods(), mod.name, &app::Mod::name) > 0) continue;
    ui::ModOffer& offer = offers.emplace_back(
        ui::ModOffer{mod.name, mod.title, mod.description, mod.modes, mod.levels});
    if (!mod.fault) continue;
    // There is no room for the whole path.
    const std::string above = printable(std::filesystem::path(mod.folder).parent_path().string());
    offer.is_broken = true;
    offer.note = mod.fault->substr(mod.fault->starts_with(above) ? above.size() + 1 : 0);
  }
  return offers;
}

}  // namespace

ui::AvailableGames available_games(const app::DataFolder& data, ui::GameSearch search) {
  return {.levels = data.levels().names(),
          .usual_bots = data.rules()->match.bots,
          .own = own_levels(data),
          .search = std::move(search),
          .list_saves = saved_games,
          .list_mods = [&data] { return mod_offers(data); }};
}

app::DataFolder data_for(const ui::GameChoice& choice, const app::DataFolder& data) {
  if (choice.mod.empty()) return data;
  const std::optional<app::Mod> mod = data.mod_library().named(choice.mod);
  if (!mod) throw BadInput(choice.mod, "is no longer installed");
  return data.with_mods({&*mod, 1});
}

}  // namespace zombs::render
