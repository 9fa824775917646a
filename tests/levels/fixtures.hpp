#pragma once

#include <string>

#include "actors/bus/random.hpp"
#include "levels/format/level_file.hpp"
#include "messages/codec/toml.hpp"
#include "messages/rules/rules_reader.hpp"
#include "tests/support/kinds.hpp"

namespace zombs::testing {

inline const Shared<Rules>& shipped_rules() {
  static const auto rules = std::make_shared<const Rules>(load_rules(ZOMBS_DATA_DIR "/rules"));
  return rules;
}

inline const BodyRules& body_rules() {
  return shipped_rules()->body;
}

inline Shared<levels::Level> level_from(const std::string& toml) {
  return levels::read_level(parse_toml(toml, "level.toml"), *shipped_rules());
}

inline Shared<levels::Level> shipped_level(const std::string& name) {
  return levels::load_level(ZOMBS_DATA_DIR "/levels/" + name + ".toml", *shipped_rules());
}

inline levels::Floors shipped_story() {
  levels::Floors floors{shipped_level("story/1")};
  while (!floors.back()->plan().next.empty())
    floors.push_back(shipped_level(floors.back()->plan().next));
  return floors;
}

/// A cube of cells of which about `solid_percent` are solid.
inline Shared<levels::Level> random_level(bus::Random& random, int side, float cell,
                                          std::uint32_t solid_percent) {
  levels::Grid grid(Cell(side), cell);
  levels::for_each_cell(Cell(0), grid.size() - 1, [&](Cell each) {
    if (random.below(100) >= solid_percent) grid.set(each, levels::Fill::ward);
  });
  return std::make_shared<const levels::Level>(levels::LevelPlan{.cell = cell}, std::move(grid),
                                               *shipped_rules());
}

inline Vec3 random_point(bus::Random& random, float least, float most) {
  return {random.between(least, most), random.between(least, most), random.between(least, most)};
}

inline bool are_close(Vec3 one, Vec3 other, float tolerance = 1e-4F) {
  return glm::distance(one, other) <= tolerance;
}

}  // namespace zombs::testing
