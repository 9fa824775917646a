#include "messages/system/user_folders.hpp"

#include <cstdlib>
#include <utility>

namespace zombs {
namespace {

/// The standard says to ignore a relative path.
std::filesystem::path xdg_folder(const char* variable, const char* below_home) {
  for (const auto& [name, below] : {std::pair(variable, ""), {"HOME", below_home}}) {
    const char* value = std::getenv(name);
    if (value != nullptr && value[0] == '/') return std::filesystem::path(value) / below / "zombs";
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

}  // namespace zombs
