#include "messages/rules/looks.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/format.h>

#include "messages/codec/faults.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs {
namespace {

struct LookRange {
  std::string_view key;
  float least = 0;
  float most = 0;
};

/// All characters have the same hit volumes. Within these limits of `scale` and `width`, a shot at
/// the head or the chest that is drawn still finds them.
constexpr auto look_ranges = std::to_array<LookRange>({
    {"scale", 0.85F, 1.15F},
    {"width", 0.7F, 1.5F},
    {"tint", 0, 4},
    {"colour", 0, 1},
    {"dot_colour", 0, 1},
    {"icon_colour", 0, 1},
    {"effect_colour", 0, 1},
    {"dot_size", 4, 24},
    {"bolt_size", 0.1F, 10},
    {"metres", 0.05F, 2},
    {"metres_up", 0, 100},
    {"radians_per_second", 0, 100},
});

constexpr auto keys_of_models = split_names<3>("model, view_model, variants");
constexpr std::size_t most_look_letters = 100;
constexpr std::size_t most_look_items = 16;

/// The items of a list have its key. A value of the wrong type is left for the reader to refuse.
void check_look_value(const Value& value, std::string_view key) {
  const auto range = std::ranges::find(look_ranges, key, &LookRange::key);
  if (range != look_ranges.end() && value.is_number() &&
      (value.as_real() < range->least || value.as_real() > range->most)) {
    value.reject(fmt::format("must be between {} and {}", range->least, range->most));
  }
  if (value.shape == Value::Shape::list && value.items.size() > most_look_items)
    value.reject(fmt::format("the limit is {} in a list", most_look_items));
  if (value.shape != Value::Shape::text) return;
  if (plain_text(value.text, most_look_letters) != value.text) {
    value.reject(fmt::format("must be one line of at most {} letters, with no space at its ends",
                             most_look_letters));
  }
  if (std::ranges::count(keys_of_models, key) > 0 &&
      value.text.find_first_of("/\\:") != std::string::npos) {
    value.reject("must be the name of a model, with no folder");
  }
}

void check_look_values(const Value& value, std::string_view key, FaultList& faults) {
  if (!faults.passes(value, {}, [&] { check_look_value(value, key); })) return;
  for (const Value& item : value.items)
    check_look_values(item, value.shape == Value::Shape::list ? key : item.key, faults);
}

}  // namespace

void check_look(const Value& row, FaultList& faults) {
  for (const std::string_view key : {"model", "look"}) {
    if (const Value* value = row.find(key)) check_look_values(*value, key, faults);
  }
}

}  // namespace zombs
