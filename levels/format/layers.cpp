#include "levels/format/layers.hpp"

#include <map>

#include <fmt/core.h>

#include "messages/text/utf8.hpp"

namespace zombs::levels {
namespace {

int width_of(const LayerRow& row) {
  return static_cast<int>(count_characters(row.cells));
}

/// The length that rows, or layers, ought to have. It is the commonest, so that one slip in the
/// first is not blamed on all the others.
class UsualLength {
public:
  explicit UsualLength(const std::vector<int>& lengths) : first_(lengths.front()), usual_(first_) {
    std::map<int, std::size_t> counts;
    for (const int length : lengths) ++counts[length];
    for (const auto& [length, count] : counts) {
      if (count > counts.at(usual_)) usual_ = length;
    }
    longest_ = counts.rbegin()->first;
  }

  bool allows(int length) const { return length == usual_; }
  int longest() const { return longest_; }
  std::string text() const {
    return fmt::format("{} {}", usual_ == first_ ? "the first has" : "most have", usual_);
  }

private:
  int first_;
  int usual_;
  int longest_ = 0;
};

void fill_row(Grid& grid, Cell cell, const LayerRow& row, const Value& layer, FaultList& faults) {
  for (std::string_view rest = row.cells; !rest.empty(); ++cell.x) {
    const std::size_t length = first_characters(rest, 1).size();
    const std::size_t fill = fill_legend.find(rest[0]);
    const bool is_known = fill != std::string_view::npos;
    grid.set(cell, is_known ? static_cast<Fill>(fill) : Fill::ward);
    if (!is_known) {
      faults.add(layer, {row.place.line, row.place.column + cell.x},
                 fmt::format("'{}' is no kind of cell; expected one of {}", rest.substr(0, length),
                             fill_legend));
    }
    rest.remove_prefix(length);
  }
}

float read_cell_metres(const Value& file) {
  const float metres = file.at("cell").as_real();
  if (metres < least_cell_metres || metres > most_cell_metres) {
    file.at("cell").reject(
        fmt::format("must be between {} and {} metres", least_cell_metres, most_cell_metres));
  }
  return metres;
}

}  // namespace

std::vector<LayerRow> rows_of(const Value& layer) {
  constexpr std::string_view blanks = " \t\r";
  std::string_view text = layer.as_text();
  // The rows of a multi-line string begin on the line after its opening quotes.
  const bool multiline = text.find('\n') != std::string_view::npos;
  SourceLocation place = multiline ? SourceLocation{layer.place.line + 1, 1}
                                   : SourceLocation{layer.place.line, layer.place.column + 1};
  std::vector<LayerRow> rows;
  for (; !text.empty(); ++place.line) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::size_t first = line.find_first_not_of(blanks);
    if (first == std::string_view::npos) continue;
    rows.push_back({line.substr(first, line.find_last_not_of(blanks) + 1 - first),
                    {place.line, place.column + static_cast<int>(first)}});
  }
  if (rows.empty()) layer.reject("a layer has no rows");
  return rows;
}

std::optional<std::string> size_refusal(Cell size, float cell_metres) {
  const int longest = std::max({size.x, size.y, size.z});
  if (longest <= Grid::max_side_cells && size.x * size.y * size.z <= Grid::max_cells &&
      static_cast<float>(longest) * cell_metres <= Grid::max_side_metres) {
    return std::nullopt;
  }
  return fmt::format(
      "{} x {} x {} cells is too large; the limits are {} cells or {} m a side, and {} in all",
      size.x, size.y, size.z, Grid::max_side_cells, Grid::max_side_metres, Grid::max_cells);
}

Grid read_cells(const Value& file, FaultList& faults) {
  const float cell_metres = read_cell_metres(file);
  const Value& layers = file.at("layers");
  if (layers.as_list().empty()) layers.reject("there must be at least one layer");
  std::vector<std::vector<LayerRow>> rows;
  std::vector<int> widths;
  std::vector<int> depths;
  for (const Value& layer : layers.items) {
    for (const LayerRow& row : rows.emplace_back(rows_of(layer))) widths.push_back(width_of(row));
    depths.push_back(static_cast<int>(rows.back().size()));
  }
  const UsualLength width(widths);
  const UsualLength depth(depths);
  const Cell size(width.longest(), rows.size(), depth.longest());
  if (const auto refusal = size_refusal(size, cell_metres)) layers.reject(*refusal);

  Grid grid(size, cell_metres);
  for (Cell cell(0); cell.y < size.y; ++cell.y) {
    const Value& layer = layers.items[cell.y];
    if (!depth.allows(depths[cell.y])) {
      faults.add(
          layer, layer.place,
          fmt::format("layers: this layer has {} rows, but {}", depths[cell.y], depth.text()));
    }
    for (cell.z = 0; cell.z < depths[cell.y]; ++cell.z) {
      const LayerRow& row = rows[cell.y][cell.z];
      if (!width.allows(width_of(row))) {
        faults.add(layer, row.place,
                   fmt::format("this row has {} cells, but {}", width_of(row), width.text()));
      }
      fill_row(grid, cell, row, layer, faults);
    }
  }
  return grid;
}

}  // namespace zombs::levels
