#pragma once

#include "render/title/title_menu.hpp"
#include "tools/data_folder.hpp"

namespace zombs {

/// For the title's menu. Why one cannot be played goes to the log.
OwnLevels own_levels(const DataFolder& data);

}  // namespace zombs
