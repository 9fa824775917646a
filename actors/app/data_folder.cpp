#include "actors/app/data_folder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "levels/format/level_file.hpp"
#include "messages/codec/toml.hpp"
#include "messages/rules/rules_reader.hpp"
#include "messages/system/process.hpp"
#include "messages/system/user_folders.hpp"

namespace zombs::app {
namespace {

std::vector<std::string> levels_in(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(
           folder, std::filesystem::directory_options::skip_permission_denied, unreadable)) {
    if (entry.path().extension() != ".toml") continue;
    names.push_back(entry.path().lexically_relative(folder).replace_extension().string());
  }
  std::ranges::sort(names);
  return names;
}

void check_later_floor(const LevelFile& file) {
  const levels::LevelPlan& plan = file.level->plan();
  if (plan.objectives.empty() || plan.starts.empty()) {
    file.source.reject("a later floor needs starts and objectives");
  }
}

}  // namespace

levels::Floors floors_in(const std::vector<LevelFile>& files) {
  levels::Floors floors;
  for (const LevelFile& file : files) floors.push_back(file.level);
  return floors;
}

DataFolder::DataFolder(std::filesystem::path path)
    : path_(std::move(path)),
      rule_layers_(load_rule_layers(path_ / "rules")),
      rules_(std::make_shared<Rules>(read_rules(rule_layers_))) {}

DataFolder DataFolder::with_rule_layer(Value layer) const {
  DataFolder other = *this;
  other.rule_layers_.push_back(std::move(layer));
  other.rules_ = std::make_shared<Rules>(read_rules(other.rule_layers_));
  return other;
}

DataFolder DataFolder::of_this_program() {
  const std::filesystem::path folder = system::program_file().parent_path();
  std::error_code unreadable;
  const bool is_in_build = std::filesystem::exists(folder / "share/zombs", unreadable);
  return DataFolder((is_in_build ? folder : folder.parent_path()) / "share/zombs");
}

assets::AssetFolders DataFolder::assets() const {
  const std::filesystem::path own = system::users_data_folder();
  return {path_, own.empty() ? own : own / "assets"};
}

std::vector<std::string> DataFolder::shipped_levels() const {
  return levels_in(path_ / "levels");
}

std::filesystem::path DataFolder::users_levels_folder() {
  const std::filesystem::path own = system::users_data_folder();
  return own.empty() ? own : own / "levels";
}

std::vector<std::string> DataFolder::users_levels() {
  return levels_in(users_levels_folder());
}

std::filesystem::path DataFolder::find_level(const std::string& name,
                                             const std::filesystem::path& folder) const {
  std::filesystem::path own = folder / name;
  std::error_code unreadable;
  if (std::filesystem::exists(own, unreadable)) return own;

  const std::vector<std::string> shipped = shipped_levels();
  if (std::ranges::binary_search(shipped, name)) return path_ / "levels" / (name + ".toml");
  if (std::ranges::binary_search(users_levels(), name))
    return users_levels_folder() / (name + ".toml");
  throw BadInput(own.string(),
                 fmt::format("no such file, and no shipped level has that name; there are {}",
                             fmt::join(shipped, ", ")));
}

std::vector<LevelFile> DataFolder::floor_files(const std::string& name,
                                               const std::filesystem::path& folder) const {
  const std::filesystem::path path = find_level(name, folder);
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
      paths.push_back(find_level(plan.next, paths.back().parent_path()));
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
