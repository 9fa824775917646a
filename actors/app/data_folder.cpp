#include "actors/app/data_folder.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "actors/app/mods/mod_files.hpp"
#include "actors/bus/setting.hpp"
#include "levels/format/level_file.hpp"
#include "messages/codec/toml.hpp"
#include "messages/rules/rules_reader.hpp"
#include "messages/system/files.hpp"
#include "messages/system/process.hpp"
#include "messages/system/user_folders.hpp"

namespace zombs::app {
namespace {

void check_later_floor(const LevelFile& file) {
  const levels::LevelPlan& plan = file.level->plan();
  if (plan.objectives.empty() || plan.starts.empty()) {
    file.source.reject("a later floor needs starts and objectives");
  }
}

/// None, with a note, unless its art can be used.
std::optional<Mod> mod_for_art(const ModLibrary& library, const std::string& name) {
  std::optional<Mod> mod = library.named(name);
  if (!mod) {
    spdlog::info("the mod '{}' is not installed, so the game has its rules but not its art", name);
  } else if (const ModFiles found = list_mod_files(mod->folder); !found.faults.empty()) {
    spdlog::warn("{}; the mod's art is not used", found.faults.front());
    mod.reset();
  }
  return mod;
}

}  // namespace

levels::Floors floors_in(const std::vector<LevelFile>& files) {
  levels::Floors floors;
  for (const LevelFile& file : files) floors.push_back(file.level);
  return floors;
}

DataFolder::DataFolder(std::filesystem::path path)
    : path_(std::move(path)),
      shipped_layers_(std::make_shared<std::vector<Value>>(load_rule_layers(path_ / "rules"))),
      shipped_rules_(std::make_shared<Rules>(read_rules(*shipped_layers_))),
      rules_(shipped_rules_),
      levels_(path_ / "levels") {}

DataFolder DataFolder::of_this_program() {
  const std::filesystem::path folder = system::program_file().parent_path();
  std::error_code unreadable;
  const bool is_in_build = std::filesystem::exists(folder / "share/zombs", unreadable);
  return DataFolder((is_in_build ? folder : folder.parent_path()) / "share/zombs");
}

DataFolder DataFolder::with_mods(std::span<const Mod> mods) const {
  DataFolder other = *this;
  if (mods.empty()) return other;
  for (const Mod& mod : mods) {
    check_mod_files(mod.folder);
    mod.read_label();
    std::erase_if(other.mods_,
                  [&](const Mod& each) { return system::is_same_file(each.folder, mod.folder); });
    if (other.mods_.size() == bus::Setting::most_mods) {
      throw BadInput(mod.folder.string(),
                     fmt::format("the limit is {} mods in a game", bus::Setting::most_mods));
    }
    other.mods_.push_back(mod);
  }
  other.levels_ = LevelLibrary(path_ / "levels");
  for (const Mod& mod : other.mods_) other.levels_.add_mod(mod.levels_folder());
  other.read_all_rules();
  return other;
}

DataFolder DataFolder::with_rule_layer(Value layer) const {
  DataFolder other = *this;
  other.last_layers_.push_back(std::move(layer));
  other.read_all_rules();
  return other;
}

DataFolder DataFolder::with_levels_of(const Mod& mod) const {
  DataFolder other = *this;
  other.levels_.add_mod(mod.levels_folder());
  return other;
}

void DataFolder::read_all_rules() {
  std::vector<Value> layers = *shipped_layers_;
  for (const Mod& mod : mods_) {
    layers.push_back(mod.list_sounds());
    layers.push_back(mod.read_rules());
  }
  layers.insert(layers.end(), last_layers_.begin(), last_layers_.end());
  rules_ = std::make_shared<Rules>(read_rules(layers));
}

std::vector<std::string> DataFolder::mod_names() const {
  std::vector<std::string> names(mods_.size());
  std::ranges::transform(mods_, names.begin(), &Mod::name);
  return names;
}

ModLibrary DataFolder::mod_library() const {
  const std::filesystem::path own = system::users_data_folder();
  return {path_ / "mods", own.empty() ? own : own / "mods"};
}

assets::AssetFolders DataFolder::assets() const {
  return assets_with(mods_);
}

assets::AssetFolders DataFolder::assets_for(std::span<const std::string> mod_names,
                                            std::span<const Mod> at_hand) const {
  std::vector<Mod> others(at_hand.begin(), at_hand.end());
  if (others.empty()) others = mods_;
  std::vector<Mod> mods;
  for (const std::string& name : mod_names) {
    if (const auto own = std::ranges::find(others, name, &Mod::name); own != others.end()) {
      mods.push_back(*own);
      others.erase(own);
    } else if (std::optional<Mod> installed = mod_for_art(mod_library(), name)) {
      mods.push_back(*std::move(installed));
    }
  }
  mods.insert(mods.end(), others.begin(), others.end());
  return assets_with(mods);
}

assets::AssetFolders DataFolder::assets_with(std::span<const Mod> mods) const {
  const std::filesystem::path own = system::users_data_folder();
  assets::AssetFolders folders(path_, own.empty() ? own : own / "assets");
  for (const Mod& mod : mods) folders.add_mod(mod.folder);
  return folders;
}

std::vector<LevelFile> DataFolder::floor_files(const std::string& name,
                                               const std::filesystem::path& folder) const {
  const std::filesystem::path path = levels_.find(name, folder);
  return floor_files(load_toml(path), path);
}

std::vector<LevelFile> DataFolder::later_floor_files(const std::string& next,
                                                     const std::filesystem::path& folder) const {
  std::vector<LevelFile> files = floor_files(next, folder);
  check_later_floor(files.front());
  return files;
}

std::vector<LevelFile> DataFolder::floor_files(Value first,
                                               const std::filesystem::path& path) const {
  std::vector<LevelFile> files;
  std::vector<std::filesystem::path> paths{path};
  for (Value source = std::move(first);; source = load_toml(paths.back())) {
    Shared<levels::Level> level = levels::read_level(source, *rules_);
    const LevelFile& file = files.emplace_back(LevelFile{std::move(source), std::move(level)});
    const levels::LevelPlan& plan = file.level->plan();
    if (files.size() > 1) check_later_floor(file);
    if (plan.next.empty()) return files;
    const Value& next = file.source.at("next");
    try {
      paths.push_back(levels_.find(plan.next, paths.back().parent_path()));
    } catch (const BadInput& error) {
      next.reject(error.what());
    }
    std::error_code unreadable;
    const auto is_next = [&](const auto& earlier) {
      return equivalent(earlier, paths.back(), unreadable);
    };
    if (std::any_of(paths.begin(), paths.end() - 1, is_next))
      next.reject("the floors go round in a circle");
    if (paths.size() > levels::most_floors)
      next.reject(fmt::format("the limit is {} floors", levels::most_floors));
  }
}

}  // namespace zombs::app
