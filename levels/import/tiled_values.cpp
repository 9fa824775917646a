#include "levels/import/tiled_values.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/core.h>

#include "messages/text/number.hpp"

namespace zombs::editing::tiled {
namespace {

/// `collides` is the best known of the names that people give this property.
bool is_about_collision(const std::string& property) {
  constexpr std::array<std::string_view, 6> names{"collides",   "collide", "collision",
                                                  "collidable", "solid",   "wall"};
  return std::ranges::count(names, plain_words(property)) != 0;
}

bool means_no(const std::string& text) {
  const std::string word = plain_words(text);
  return word == "false" || word == "0" || word == "no" || word == "none";
}

std::optional<std::string> as_written(const Value& value) {
  switch (value.shape) {
    case Value::Shape::boolean: return value.integer != 0 ? "true" : "false";
    case Value::Shape::integer: return fmt::format("{}", value.integer);
    case Value::Shape::real: return fmt::format("{}", value.real);
    case Value::Shape::text: return value.text;
    default: return std::nullopt;
  }
}

}  // namespace

std::string plain_words(std::string text) {
  for (char& letter : text) {
    letter =
        letter == '_' ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return text;
}

std::int64_t integer_of(const Value& value, std::int64_t least, std::int64_t most) {
  const std::string text = as_written(value).value_or("");
  if (const auto number = parse_number(text, least, most)) return *number;
  value.reject(fmt::format("expected a whole number from {} to {}, found '{}'", least, most, text));
}

double number_in(const Value& table, std::string_view key, double usual) {
  constexpr double farthest = 1e8;
  const Value* value = table.find(key);
  if (value == nullptr) return usual;
  const std::string text = as_written(*value).value_or("");
  if (const auto number = parse_number(text, -farthest, farthest)) return *number;
  value->reject(fmt::format("expected a number from -{0} to {0}, found '{1}'", farthest, text));
}

glm::dvec2 pair_in(const Value& table, std::string_view x, std::string_view y, glm::dvec2 usual) {
  return {number_in(table, x, usual.x), number_in(table, y, usual.y)};
}

bool flag_in(const Value& table, std::string_view key, bool usual) {
  const Value* value = table.find(key);
  return value != nullptr ? !means_no(as_written(*value).value_or("no")) : usual;
}

std::string text_in(const Value& table, std::string_view key) {
  const Value* value = table.find(key);
  return value != nullptr ? value->as_text() : "";
}

std::span<const Value> list_in(const Value& table, std::string_view key) {
  const Value* list = table.find(key);
  return list != nullptr ? list->as_list() : std::span<const Value>();
}

TiledProperties properties_of(const Value* properties) {
  TiledProperties found;
  if (properties == nullptr) return found;
  for (const Value& property : properties->items) {
    if (properties->shape == Value::Shape::table) {
      found[property.key] = as_written(property);
    } else {
      found[property.at("name").as_text()] = as_written(property.at("value"));
    }
  }
  return found;
}

void add_properties(TiledLabels& labels, const Value* properties) {
  std::optional<bool> collides;
  for (auto& [name, value] : properties_of(properties)) {
    if (value && is_about_collision(name)) {
      // Before properties had types, one with no value served as a flag.
      collides = collides.value_or(false) || !means_no(*value);
    } else {
      labels.properties[name] = std::move(value);
    }
  }
  if (collides) labels.collides = collides;
}

TiledLabels labels_of(const Value& item, TiledLabels inherited) {
  // Tiled 1.9 says `class` where the versions before and after it say `type`.
  for (const std::string_view key : {"type", "class"}) {
    if (std::string type = text_in(item, key); !type.empty()) inherited.type = std::move(type);
  }
  if (std::string name = text_in(item, "name"); !name.empty()) inherited.name = std::move(name);
  add_properties(inherited, item.find("properties"));
  return inherited;
}

}  // namespace zombs::editing::tiled
