#include "levels/editing/toml_formatting.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "messages/text/utf8.hpp"

namespace zombs::editing {
namespace {

bool has_lines(const Value& value) {
  return value.text.find('\n') != std::string::npos;
}

/// A level's numbers are floats.
float float_in(const Value& number) {
  return number.shape == Value::Shape::integer ? static_cast<float>(number.integer)
                                               : static_cast<float>(number.real);
}

std::string format_toml_text(std::string_view text, bool in_lines) {
  std::string formatted = in_lines ? "\"\"\"\n" : "\"";
  while (in_lines && text.find('\n') != std::string_view::npos) {
    append_escaped(formatted, text.substr(0, text.find('\n')));
    formatted += '\n';
    text.remove_prefix(text.find('\n') + 1);
  }
  append_escaped(formatted, text);
  return formatted + (in_lines ? "\"\"\"" : "\"");
}

std::string format_toml_list(const Value& list, const std::string& indent) {
  std::string formatted;
  if (is_multiline(list)) {
    const std::string inner = indent + "  ";
    for (const Value& item : list.items) {
      formatted += fmt::format("{}{},\n", inner, format_toml_value(item, inner));
    }
    return fmt::format("[\n{}{}]", formatted, indent);
  }
  for (const Value& item : list.items) {
    formatted.append(formatted.empty() ? "" : ", ").append(format_toml_value(item, indent));
  }
  return fmt::format("[{}]", formatted);
}

std::string format_toml_table(const Value& table, const std::string& indent) {
  std::string formatted;
  for (const Value& item : table.items) {
    formatted += fmt::format("{}{} = {}", formatted.empty() ? " " : ", ", format_toml_key(item.key),
                             format_toml_value(item, indent));
  }
  return fmt::format("{{{} }}", formatted);
}

}  // namespace

std::string format_toml_value(const Value& value, const std::string& indent) {
  switch (value.shape) {
    case Value::Shape::boolean: return value.integer != 0 ? "true" : "false";
    case Value::Shape::integer: return fmt::format("{}", value.integer);
    // Adding zero takes the sign off a zero.
    case Value::Shape::real: return fmt::format("{}", float_in(value) + 0.0F);
    case Value::Shape::text: return format_toml_text(value.text, has_lines(value));
    case Value::Shape::list: return format_toml_list(value, indent);
    case Value::Shape::table: return format_toml_table(value, indent);
    case Value::Shape::nothing: break;
  }
  throw std::invalid_argument("TOML has no word for nothing");
}

std::string format_toml_key(std::string_view key) {
  constexpr std::string_view bare =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  const bool is_bare = !key.empty() && key.find_first_not_of(bare) == std::string_view::npos;
  return is_bare ? std::string(key) : format_toml_text(key, false);
}

bool is_multiline(const Value& list) {
  return std::ranges::any_of(list.items, [](const Value& item) {
    const bool is_a_sentence = !has_lines(item) && item.text.find(' ') != std::string::npos;
    return item.shape == Value::Shape::table || is_a_sentence || is_multiline(item);
  });
}

bool same_value(const Value& one, const Value& other) {
  if (one.is_number() && other.is_number()) {
    return float_in(one) == float_in(other) || (std::isnan(one.real) && std::isnan(other.real));
  }
  if (one.shape != other.shape || one.items.size() != other.items.size()) return false;
  if (one.shape != Value::Shape::table) {
    return one.integer == other.integer && one.text == other.text &&
           std::ranges::equal(one.items, other.items, same_value);
  }
  return std::ranges::all_of(one.items, [&](const Value& item) {
    const Value* counterpart = other.find(item.key);
    return counterpart != nullptr && same_value(item, *counterpart);
  });
}

}  // namespace zombs::editing
