#pragma once

#include "render/settings/settings_file.hpp"
#include "render/ui/menu/menu.hpp"

namespace zombs {

/// The row that leads to every setting. A change holds at once, and is stored.
MenuRow settings_row(Menu& menu, SettingsFile& file);

}  // namespace zombs
