#include "messages/system/user_folders.hpp"

#include <string>
#include <utility>

#include "messages/system/process.hpp"

namespace zombs::system {
namespace {

/// The XDG specification says to ignore a relative path.
std::filesystem::path xdg_folder(const char* variable, const char* below_home) {
  for (const auto& [name, below] : {std::pair(variable, ""), {"HOME", below_home}}) {
    const std::filesystem::path folder = environment_variable(name);
    if (folder.is_absolute()) return folder / below / "zombs";
  }
  return {};
}

}  // namespace

std::filesystem::path users_config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path users_data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path users_state_folder() {
  return xdg_folder("XDG_STATE_HOME", ".local/state");
}

void add_default_config_folder(const std::filesystem::path& folder) {
  std::string folders = environment_variable("XDG_CONFIG_DIRS");
  if (folders.empty()) folders = "/etc/xdg";
  const std::string ours = ':' + std::filesystem::absolute(folder).string();
  if (!folders.ends_with(ours)) set_environment_variable("XDG_CONFIG_DIRS", folders + ours);
}

}  // namespace zombs::system
