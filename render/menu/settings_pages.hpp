#pragma once

#include "render/menu/menu.hpp"
#include "render/settings/settings_file.hpp"

namespace zombs {

/// The row that leads to every setting. A change holds at once, and is stored.
MenuRow settings_row(Menu& menu, SettingsFile& file);

}  // namespace zombs
