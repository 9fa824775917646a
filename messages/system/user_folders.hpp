#pragma once

#include <filesystem>

namespace zombs::system {

// The game's folders among the user's XDG directories. They may not exist yet, and their paths are
// empty for a user with no home.

/// What the user has set: `$XDG_CONFIG_HOME/zombs`.
std::filesystem::path users_config_folder();
/// What the user has made, and would miss: `$XDG_DATA_HOME/zombs`.
std::filesystem::path users_data_folder();
/// What may be thrown away: `$XDG_STATE_HOME/zombs`.
std::filesystem::path users_state_folder();

/// Has libraries look for their configuration in `folder`, after all of the user's and the system's
/// folders. No other thread may read the environment meanwhile.
void add_default_config_folder(const std::filesystem::path& folder);

}  // namespace zombs::system
