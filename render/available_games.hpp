#pragma once

// What the title screen offers, out of the data folder and the user's own.

#include "actors/app/data_folder.hpp"
#include "render/ui/title/title_menu.hpp"

namespace zombs::render {

/// The result keeps a reference to `data`.
ui::AvailableGames available_games(const app::DataFolder& data, ui::GameSearch search);

/// With the mod that was chosen, if any. Throws BadInput.
app::DataFolder data_for(const ui::GameChoice& choice, const app::DataFolder& data);

}  // namespace zombs::render
