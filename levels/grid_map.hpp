#pragma once

// The Moving AI Lab's benchmark files: a .map of passable cells, and a .scen of queries on it.

#include <filesystem>
#include <vector>

#include "levels/level.hpp"

namespace zombs {

struct GridQuery {
  Cell start{};
  Cell goal{};
};

/// Both throw BadInput.
Shared<Level> load_grid_map(const std::filesystem::path& path, const Rules& rules);
std::vector<GridQuery> load_grid_queries(const std::filesystem::path& path, const Grid& grid);

}  // namespace zombs
