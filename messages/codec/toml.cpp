#include "messages/codec/toml.hpp"

#include <algorithm>
#include <tuple>

#include <toml++/toml.h>

#include "messages/system/files.hpp"

namespace zombs {
namespace {

constexpr std::size_t max_toml_bytes = 32 * system::mebibyte;
constexpr int max_key_parts = 32;

SourceLocation place_of(const toml::source_region& region) {
  return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

/// The length of the string or comment that begins `text`, or else 1.
std::size_t token_length(std::string_view text) {
  if (text[0] == '#') return std::min(text.find('\n'), text.size());
  if (text[0] != '"' && text[0] != '\'') return 1;
  const std::string_view quotes = text.substr(0, text.starts_with(std::string(3, text[0])) ? 3 : 1);
  std::size_t at = quotes.size();
  while (at < text.size() && !text.substr(at).starts_with(quotes)) {
    at += text[0] == '"' && text[at] == '\\' ? 2 : 1;
  }
  at = std::min(at + quotes.size(), text.size());
  // A long string may end in quotes of its own.
  return quotes.size() == 1 ? at : std::min(text.find_first_not_of(text[0], at), text.size());
}

/// toml++ bounds the nesting of values but not of dotted keys, where it would run out of stack.
void check_key_depth(std::string_view text, const std::string& source) {
  int parts = 1;
  for (std::size_t at = 0; at < text.size(); at += token_length(text.substr(at))) {
    if (text[at] == '\n' || text[at] == '=' || text[at] == ',') parts = 1;
    if (text[at] != '.' || ++parts <= max_key_parts) continue;
    const auto line = static_cast<int>(std::count(text.begin(), text.begin() + at, '\n'));
    throw BadInput(source, {line + 1, 1}, "keys are nested more than 32 deep");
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
  return parse_toml(system::read_text_file(path, max_toml_bytes), path.string());
}

}  // namespace zombs
