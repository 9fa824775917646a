#pragma once

#include "render/settings/settings_file.hpp"
#include "render/ui/menu/menu.hpp"

namespace zombs::render::ui {

/// The row that leads to every setting. A change holds at once, and is stored.
MenuRow settings_row(Menu& menu, settings::SettingsFile& file);

}  // namespace zombs::render::ui
