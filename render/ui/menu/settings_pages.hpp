#pragma once

#include "render/ui/menu/menu.hpp"
#include "render/ui/settings/settings_file.hpp"

namespace zombs {

/// The row that leads to every setting. A change holds at once, and is stored.
MenuRow settings_row(Menu& menu, SettingsFile& file);

}  // namespace zombs
