#include "render/scene/models/pile_map.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

#include "levels/physics/queries.hpp"
#include "render/scene/style/chance.hpp"

namespace zombs::render::scene {
namespace {

/// About one body's room, so that a column of a pile is seldom empty.
constexpr float column_metres = 0.55F;

constexpr std::size_t columns_across = 256;

std::size_t column_at(Vec3 position, Axis up) {
  const auto cell_along = [&](int turns) {
    const float metres = position[(levels::dimension_of(up) + turns) % 3];
    return static_cast<std::size_t>(static_cast<int>(std::floor(metres / column_metres))) %
           columns_across;
  };
  return cell_along(1) * columns_across + cell_along(2);
}

float height_of(const Character& character) {
  return glm::dot(character.position, levels::direction_of(character.up));
}

}  // namespace

void PileMap::update(std::span<const Character> characters, const BodyRules& body) {
  for (const std::size_t index : filled_) columns_[index] = {};
  filled_.clear();
  prey_.clear();
  for (const Character& character : characters) {
    if (!character.is_zombie() && character.is_alive())
      prey_.push_back(levels::centre_of(character, body));
    if (!is_in_pile(character.activity)) continue;
    const float height = height_of(character);
    Column& column = column_to_fill(character);
    if (!column.is_filled) {
      column = {height, height, character.up, true};
    } else if (column.up == character.up) {
      column.lowest = std::min(column.lowest, height);
      column.highest = std::max(column.highest, height);
    }
  }
}

PileMap::Column& PileMap::column_to_fill(const Character& character) {
  columns_.resize(columns_across * columns_across);
  const std::size_t index = column_at(character.position, character.up);
  if (!columns_[index].is_filled && columns_[index].corpses == 0) filled_.push_back(index);
  return columns_[index];
}

PilePlace PileMap::lay(const Character& corpse) {
  constexpr float thickness_metres = 0.14F;
  constexpr float deepest_metres = 0.9F;  // The living wade through them.
  Column& column = column_to_fill(corpse);
  if (column.corpses == 0) column.corpse_floor = height_of(corpse);
  if (std::abs(height_of(corpse) - column.corpse_floor) > thickness_metres) return {};
  return {.over_corpses = std::min(thickness_metres * column.corpses++, deepest_metres)};
}

PilePlace PileMap::place_of(const Character& zombie) const {
  constexpr float buried_metres = 1.7F;
  const float height = height_of(zombie);
  const auto column_by = [&](Vec3 offset) {
    const Column& column = columns_[column_at(zombie.position + offset, zombie.up)];
    const bool is_found = column.is_filled && column.up == zombie.up;
    return is_found ? column : Column{height, height};
  };
  const Vec3 ahead = zombie.forward * column_metres;
  const Vec3 aside = glm::cross(ahead, levels::direction_of(zombie.up));
  const Column own = column_by({});
  const Column next = column_by(ahead);
  const auto covers = [&](Vec3 offset) {
    return column_by(offset).highest > height + buried_metres;
  };
  const auto prey = std::ranges::min_element(
      prey_, {}, [&](Vec3 centre) { return levels::length_squared(centre - zombie.position); });
  const Vec3 to_prey = prey != prey_.end() ? *prey - zombie.position : Vec3(0);
  const float prey_above = glm::dot(to_prey, levels::direction_of(zombie.up));
  return {.over_floor = height - std::min(own.lowest, next.lowest),
          .under_top = own.highest - height,
          .rise_ahead = next.highest - height,
          .under_prey = prey_above > 0.6F * glm::length(to_prey) ? prey_above : 0,
          .is_buried = covers(-ahead) && covers(aside) && covers(-aside) && covers(ahead)};
}

Stance PileLean::follow(CharacterId id, const PilePlace& here, const Stance& stance,
                        float clock_seconds, float seconds) {
  const bool is_level = here.rise_ahead <= 0 && here.over_floor + here.over_corpses == 0;
  if (is_level && slope_ + raised_ + heaped_ < 0.001F) return stance;
  const float easing_now = easing(4, seconds);
  // One that carries another is bent double already.
  const float flank = here.under_top > 0.4F ? 0 : std::clamp(here.rise_ahead, 0.0F, 1.0F);
  slope_ = glm::mix(slope_, flank, easing_now);
  raised_ = glm::mix(raised_, glm::smoothstep(0.1F, 0.8F, here.over_floor), easing_now);
  heaped_ = glm::mix(heaped_, here.over_corpses, easing(9, seconds));

  Chance chance(id.bits() * 3);
  const float own_sway = std::sin(chance.between(1.1F, 2) * clock_seconds + chance.around(3));
  const float bow = slope_ * chance.between(0.15F, 0.6F) + raised_ * chance.between(0, 0.22F) +
                    std::min(heaped_, 0.35F) * chance.around(1);
  const float roll = raised_ * (chance.around(0.36F) + 0.1F * own_sway);
  const float yaw = raised_ * chance.around(0.55F);
  const glm::quat turn = glm::angleAxis(yaw, stance.up) * glm::angleAxis(-bow, stance.right()) *
                         glm::angleAxis(roll, stance.forward);
  // A swell runs through neighbours alike, so that the mound heaves as a whole.
  const float swell = std::sin(2.1F * clock_seconds - 0.7F * glm::dot(stance.feet, Vec3(1)));
  const float sunk = raised_ * (chance.between(0, 0.45F) + 0.07F * swell) - heaped_;
  constexpr float knee_metres = 0.5F;
  const Vec3 knees = stance.feet + stance.up * (knee_metres - sunk);
  const Vec3 up = turn * stance.up;
  return {knees - up * knee_metres, turn * stance.forward, up};
}

}  // namespace zombs::render::scene
