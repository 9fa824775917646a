#pragma once

#include "render/ui/title/title_menu.hpp"

namespace zombs {

/// The user's saves, as the title lists them.
std::vector<SavedGame> saved_games();

}  // namespace zombs
