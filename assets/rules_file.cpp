#include "assets/rules_file.hpp"

#include "messages/codec/read.hpp"
#include "messages/codec/toml.hpp"

namespace zombs {
namespace {

/// Rules divide by these, or size things by them.
constexpr std::pair<std::string_view, std::string_view> never_zero[] = {
    {"body", "radius"},        {"body", "height"},          {"body", "crowd_radius"},
    {"player", "health"},      {"player", "sprint_ticks"},  {"player", "recovery_ticks"},
    {"walker", "health"},      {"walker", "think_ticks"},   {"walker", "doze_ticks"},
    {"walker", "groan_ticks"}, {"noise", "footfall_ticks"}, {"paths", "expansions_per_tick"},
};

void check_figures(const Value& value) {
  constexpr float largest = 1e6F;
  if (value.is_number() && (value.as_real() < 0 || value.as_real() > largest)) {
    value.reject("must be between 0 and 1000000");
  }
  for (const Value& item : value.items) check_figures(item);
}

}  // namespace

Rules read_rules(const Value& file) {
  constexpr int most_workers = 64;
  auto rules = decode<Rules>(file);
  check_figures(file);
  for (const auto& [table, key] : never_zero) {
    const Value& figure = file.at(table).at(key);
    if (figure.as_real() == 0) figure.reject("must be more than 0");
  }
  file.at("paths").at("workers").as_integer(1, most_workers);
  return rules;
}

Rules load_rules(const std::filesystem::path& path) {
  return read_rules(load_toml(path));
}

}  // namespace zombs
