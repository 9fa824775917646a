#include "messages/codec/toml.hpp"

#include <algorithm>
#include <tuple>

#include <toml++/toml.h>

#include "messages/codec/files.hpp"

namespace zombs {
namespace {

constexpr std::size_t max_toml_bytes = 32 * mebibyte;
constexpr int max_key_parts = 32;

Place place_of(const toml::source_region& region) {
  return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

/// toml++ bounds the nesting of values but not of dotted keys, where it would run out of stack.
/// A dot between two names, on a line with no other kind of token, can only be part of a key.
void check_key_depth(std::string_view text, const std::string& source) {
  Place place{1, 1};
  int parts = 1;
  char previous = '.';
  for (const char letter : text) {
    if (letter == '\n') ++place.line;
    if (std::string_view("\n=,#:").find(letter) != std::string_view::npos) parts = 1;
    if (letter == '.' && std::string_view(".,:_#\n").find(previous) == std::string_view::npos &&
        ++parts > max_key_parts) {
      throw BadInput(source, place, "keys are nested more than 32 deep");
    }
    previous = letter;
  }
}

Value from_toml(const toml::node& node, std::string_view key,
                const std::shared_ptr<const std::string>& source) {
  Value value{.key = std::string(key), .source = source, .place = place_of(node.source())};
  if (const auto* table = node.as_table()) {
    value.shape = Value::Shape::table;
    for (const auto& [name, item] : *table) value.items.push_back(from_toml(item, name, source));
    // toml++ sorts by name, but the first error reported should be the first in the file.
    std::stable_sort(value.items.begin(), value.items.end(), [](const Value& a, const Value& b) {
      return std::tie(a.place.line, a.place.column) < std::tie(b.place.line, b.place.column);
    });
  } else if (const auto* list = node.as_array()) {
    value.shape = Value::Shape::list;
    for (const toml::node& item : *list) value.items.push_back(from_toml(item, key, source));
  } else if (const auto* text = node.as_string()) {
    value.shape = Value::Shape::text;
    value.text = text->get();
  } else if (const auto* integer = node.as_integer()) {
    value.shape = Value::Shape::integer;
    value.integer = integer->get();
  } else if (const auto* real = node.as_floating_point()) {
    value.shape = Value::Shape::real;
    value.real = real->get();
  } else if (const auto* boolean = node.as_boolean()) {
    value.shape = Value::Shape::boolean;
    value.integer = boolean->get() ? 1 : 0;
  } else {
    value.reject("dates and times have no use here; put quotes round it if it is text");
  }
  return value;
}

}  // namespace

Value parse_toml(std::string_view text, const std::string& source) {
  check_key_depth(text, source);
  try {
    return from_toml(toml::parse(text), "", std::make_shared<const std::string>(source));
  } catch (const toml::parse_error& error) {
    throw BadInput(source, place_of(error.source()), error.description());
  }
}

Value load_toml(const std::filesystem::path& path) {
  return parse_toml(read_text_file(path, max_toml_bytes), path.string());
}

}  // namespace zombs
