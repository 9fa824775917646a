#pragma once

// Splits TOML into segments that reproduce every byte when they are joined. toml++ gives a text's
// values but drops its comments, and this gives its formatting. The text must be valid TOML.

#include <string>
#include <string_view>
#include <vector>

namespace zombs::editing {

/// A table's header, a key with its value, or an item of a list.
struct TomlSegment {
  std::string_view lead;   ///< The blank lines, comments and indentation before it.
  std::string_view label;  ///< A whole header, or a key up to its value. An item has none.
  std::string_view value;
  std::string_view trail;  ///< Its comma, and the rest of its line if nothing else stands there.

  bool is_header() const { return label.starts_with('['); }
  /// The parts of its dotted key or header, without their quotes.
  std::vector<std::string_view> path() const;
  std::string text() const;
};

struct TomlSegments {
  std::string_view opening;  ///< A bracket, with the rest of its line as in a trail.
  std::vector<TomlSegment> segments;
  std::string_view closing;  ///< All after the last segment.
};

TomlSegments split_file(std::string_view text);
/// The items of a list, or the pairs of an inline table.
TomlSegments split_brackets(std::string_view value);

std::vector<std::string_view> comments_in(std::string_view text);

}  // namespace zombs::editing
