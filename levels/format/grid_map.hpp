#pragma once

// The Moving AI Lab's benchmark files: a .map of passable cells, and a .scen of queries on it.

#include <filesystem>
#include <vector>

#include "levels/geometry/grid.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::levels {

struct GridQuery {
  Cell start{};
  Cell goal{};
  double length = 0;  ///< Of the shortest way, in cells, as the file has it.
};

/// Both throw BadInput.
Grid load_grid_map(const std::filesystem::path& path, const Rules& rules);
std::vector<GridQuery> load_grid_queries(const std::filesystem::path& path, const Grid& grid);

}  // namespace zombs::levels
