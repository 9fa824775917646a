#include "levels/format/grid_map.hpp"

#include <fmt/core.h>

#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"
#include "messages/text/number.hpp"

namespace zombs::levels {
namespace {

constexpr std::size_t max_grid_file_bytes = 64 * system::mebibyte;

/// A text file, one line of fields at a time. Tabs and spaces split them; blank lines are skipped.
class FieldReader {
public:
  explicit FieldReader(const std::filesystem::path& path)
      : name_(path.string()),
        text_(system::read_text_file(path, max_grid_file_bytes)),
        rest_(text_) {}

  bool next_line() {
    constexpr std::string_view blanks = " \t";
    fields_.clear();
    while (fields_.empty() && !rest_.empty()) {
      line_ = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
      ++line_number_;
      for (std::size_t at = 0; (at = line_.find_first_not_of(blanks, at)) != line_.npos;) {
        at += fields_.emplace_back(line_.substr(at, line_.find_first_of(blanks, at) - at)).size();
      }
    }
    return !fields_.empty();
  }

  std::size_t size() const { return fields_.size(); }
  std::string_view operator[](std::size_t index) const {
    return index < fields_.size() ? fields_[index] : "";
  }

  template <class Number>
  Number number(std::size_t index, Number least, Number most) const {
    const std::string_view field = (*this)[index];
    if (const std::optional<Number> value = parse_number(field, least, most)) return *value;
    reject(index, fmt::format("expected a number from {} to {}, found '{}'", least, most, field));
  }

  [[noreturn]] void reject(std::size_t index, std::string_view cause,
                           std::size_t offset = 0) const {
    const std::size_t column = index < size() ? fields_[index].data() - line_.data() : 0;
    throw BadInput(name_, {std::max(line_number_, 1), static_cast<int>(column + offset + 1)},
                   cause);
  }

private:
  std::string name_;
  std::string text_;
  std::string_view rest_;
  std::string_view line_;
  int line_number_ = 0;
  std::vector<std::string_view> fields_;
};

Cell read_map_size(FieldReader& file) {
  Cell size{0, 1, 0};
  while (file.next_line() && file[0] != "map") {
    if (file[0] == "width" || file[0] == "height") {
      (file[0] == "width" ? size.x : size.z) = file.number(1, 1, Grid::max_side_cells);
    } else if (file[0] != "type") {
      file.reject(0, "expected type, height, width or map");
    }
  }
  if (file[0] != "map" || size.x == 0 || size.z == 0) {
    file.reject(0, "expected the height and the width, and then a line that says map");
  }
  return size;
}

}  // namespace

Grid load_grid_map(const std::filesystem::path& path, const Rules& rules) {
  constexpr std::string_view passable = ".GS";
  constexpr std::string_view impassable = "@OTW";
  FieldReader file(path);
  Grid grid(read_map_size(file), rules.body.height + 2 * rules.body.radius);
  for (Cell cell(0); cell.z < grid.size().z; ++cell.z) {
    if (!file.next_line()) {
      file.reject(0, fmt::format("the map ends after {} of its {} rows", cell.z, grid.size().z));
    }
    const std::string_view row = file[0];
    if (file.size() != 1 || std::ssize(row) != grid.size().x) {
      file.reject(0, fmt::format("expected a row of {} cells", grid.size().x));
    }
    for (cell.x = 0; cell.x < grid.size().x; ++cell.x) {
      if (passable.find(row[cell.x]) != std::string_view::npos) {
        grid.set(cell, Fill::ward);
      } else if (impassable.find(row[cell.x]) == std::string_view::npos) {
        file.reject(0, fmt::format("expected one of {}{}", passable, impassable), cell.x);
      }
    }
  }
  if (file.next_line()) file.reject(0, fmt::format("the map has more than {} rows", grid.size().z));
  return grid;
}

std::vector<GridQuery> load_grid_queries(const std::filesystem::path& path, const Grid& grid) {
  constexpr std::size_t field_count = 9;
  FieldReader file(path);
  if (!file.next_line() || file[0] != "version" || (file[1] != "1" && file[1] != "1.0")) {
    file.reject(0, "expected 'version 1' or 'version 1.0'");
  }
  std::vector<GridQuery> queries;
  while (file.next_line()) {
    if (file.size() < field_count) {
      file.reject(0,
                  "expected bucket, map, width, height, start x and y, goal x and y, and length");
    }
    // Counted from the end, because a map's name may have spaces in it.
    const std::size_t length = file.size() - 1;
    for (const std::size_t size : {length - 6, length - 5}) file.number(size, 1, 1 << 20);
    const auto cell_from = [&](std::size_t index) {
      return Cell{file.number(index, 0, grid.size().x - 1), 0,
                  file.number(index + 1, 0, grid.size().z - 1)};
    };
    queries.push_back(
        {cell_from(length - 4), cell_from(length - 2), file.number(length, -1.0, 1e9)});
  }
  return queries;
}

}  // namespace zombs::levels
