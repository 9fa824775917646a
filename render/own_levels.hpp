#pragma once

#include "actors/app/data_folder.hpp"
#include "render/ui/title/title_menu.hpp"

namespace zombs {

/// For the title's menu. Why one cannot be played goes to the log.
OwnLevels own_levels(const DataFolder& data);

}  // namespace zombs
