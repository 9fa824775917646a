#include "assets/rules_file.hpp"

#include <algorithm>

#include "messages/codec/read.hpp"
#include "messages/codec/toml.hpp"

namespace zombs {
namespace {

/// Rules divide by these, or size things by them.
constexpr auto never_zero = split_names<12>(
    "radius, height, crowd_radius, health, sprint_ticks, recovery_ticks, think_ticks, doze_ticks, "
    "footfall_ticks, expansions_per_tick, reaction_ticks, bolt_speed");

void check_figures(const Value& value) {
  constexpr float largest = 1e6F;
  if (value.is_number() && (value.as_real() < 0 || value.as_real() > largest)) {
    value.reject("must be between 0 and 1000000");
  }
  if (value.is_number() && value.as_real() == 0 &&
      std::find(never_zero.begin(), never_zero.end(), value.key) != never_zero.end()) {
    value.reject("must be more than 0");
  }
  for (const Value& item : value.items) check_figures(item);
}

}  // namespace

Rules read_rules(const Value& file) {
  constexpr int most_workers = 64;
  auto rules = decode<Rules>(file);
  check_figures(file);
  file.at("paths").at("workers").as_integer(1, most_workers);
  return rules;
}

Rules load_rules(const std::filesystem::path& path) {
  return read_rules(load_toml(path));
}

}  // namespace zombs
