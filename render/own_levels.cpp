#include "render/own_levels.hpp"

#include <spdlog/spdlog.h>

#include "actors/app/game_plan.hpp"

namespace zombs {

OwnLevels own_levels(const DataFolder& data) {
  OwnLevels own;
  for (const std::string& name : DataFolder::users_levels()) {
    own.files.push_back(DataFolder::users_levels_folder() / (name + ".toml"));
  }
  own.is_playable = [&data](const std::string& file) {
    try {
      const GamePlan plan({.level = file}, data, Pilot::person);
      return true;
    } catch (const BadInput& error) {
      spdlog::warn("{}", error.what());
      return false;
    }
  };
  return own;
}

}  // namespace zombs
