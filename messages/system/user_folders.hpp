#pragma once

#include <filesystem>

namespace zombs {

// Ours among a user's XDG directories. Each is empty for a user with no home, and may not exist
// yet.

/// What the user has set: `$XDG_CONFIG_HOME/zombs`.
std::filesystem::path users_config_folder();
/// What the user has made, and would miss: `$XDG_DATA_HOME/zombs`.
std::filesystem::path users_data_folder();
/// What may be thrown away: `$XDG_STATE_HOME/zombs`.
std::filesystem::path users_state_folder();

}  // namespace zombs
