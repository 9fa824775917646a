#include "tools/shrink/scenario_text.hpp"

#include <fmt/core.h>

#include "levels/editing/toml_spelling.hpp"
#include "messages/codec/json.hpp"

namespace zombs {
namespace {

bool is_list_of_tables(const Value& value) {
  return value.shape == Value::Shape::list && !value.items.empty() &&
         value.items.front().shape == Value::Shape::table;
}

/// Unlike those of a level, numbers are written exactly, down to the sign of a zero.
std::string on_one_line(const Value& value) {
  if (value.shape == Value::Shape::text) return spell_value(value);
  if (value.shape < Value::Shape::list) {
    const std::string number = to_json(value);
    return number == "-0" ? "-0.0" : number;
  }
  const bool is_table = value.shape == Value::Shape::table;
  std::string items;
  for (const Value& item : value.items) {
    if (item.shape == Value::Shape::nothing) continue;
    items += (items.empty() ? "" : ", ") + (is_table ? item.key + " = " : "") + on_one_line(item);
  }
  return !is_table ? "[" + items + "]" : items.empty() ? "{}" : "{ " + items + " }";
}

std::string entry_text(const Value& entry) {
  if (entry.shape == Value::Shape::nothing) return "";
  if (!is_list_of_tables(entry)) return fmt::format("{} = {}\n", entry.key, on_one_line(entry));
  std::string text = entry.key + " = [\n";
  for (const Value& table : entry.items) text += fmt::format("  {},\n", on_one_line(table));
  return text + "]\n";
}

std::string section_text(const std::string& heading, const Value& table) {
  std::string text = "\n" + heading + "\n";
  for (const Value& entry : table.items) text += entry_text(entry);
  return text;
}

}  // namespace

std::string scenario_text(const Value& scenario) {
  std::string keys;
  std::string sections;
  for (const Value& entry : scenario.items) {
    if (is_list_of_tables(entry)) {
      for (const Value& table : entry.items)
        sections += section_text("[[" + entry.key + "]]", table);
    } else if (entry.shape == Value::Shape::table &&
               (entry.key == "level" || entry.key == "rules")) {
      sections += section_text("[" + entry.key + "]", entry);
    } else {
      keys += entry_text(entry);
    }
  }
  return keys + sections;
}

}  // namespace zombs
