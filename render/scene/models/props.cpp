#include "render/scene/models/props.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <glm/ext/matrix_transform.hpp>

#include "levels/geometry/directions.hpp"
#include "levels/physics/scenery.hpp"
#include "render/scene/models/kind_models.hpp"

namespace zombs::render::scene {
namespace {

/// Centres a pickup on `place`, `metres` long. A flat one is tipped far up, to show its face.
glm::mat4 on_show(const assets::Model& model, float metres, Vec3 place, Vec3 forward, Vec3 up) {
  const Vec3 sides = model.bounds_max - model.bounds_min;
  const float longest = std::max({sides.x, sides.y, sides.z, 0.001F});
  const float tip = sides.y < 0.6F * longest ? 1.6F : 0.3F;
  const Vec3 top = glm::normalize(up + tip * glm::cross(forward, up));
  return glm::translate(placement_at(place, forward, top, Vec3(metres / longest)),
                        -(model.bounds_min + model.bounds_max) / 2.0F);
}

/// A weapon whose parent has no pickup has one that is like no other item. It falls back on the
/// models of the weapon's parents.
std::vector<ModelChoice> pickup_models(Item item, const Rules& rules) {
  std::vector<ModelChoice> choices = model_choices(item, rules.models_of(item), rules);
  const Item eldest = rules.lineage_of(item).back();
  const std::optional<WeaponKind> weapon = rules.names.find<WeaponKind>(rules.names.of(eldest));
  if (!weapon || !rules.of(*weapon).like) return choices;
  choices.pop_back();
  for (const ModelChoice& choice : model_choices(*weapon, rules.models_of(*weapon), rules))
    choices.push_back(choice);
  return choices;
}

/// The floor under a point, if it is near enough to take a shadow.
std::optional<Vec3> ground_under(Vec3 point, const levels::Level& level) {
  constexpr float farthest_metres = 4;
  const levels::Line down{point, point - levels::direction_of(levels::level_up) * farthest_metres};
  const std::optional<levels::Contact> floor = level.walls().trace(down);
  return floor ? std::optional(down.at(floor->fraction)) : std::nullopt;
}

/// The shadow is as long and as wide as the piece is when it is seen from above.
void add_shadow_of(const levels::PropFrame& frame, Vec3 size, Vec3 place, Sprites& sprites) {
  constexpr float margin_metres = 0.3F;
  const Vec3 side = glm::cross(frame.forward, frame.up);
  const Vec3 along = levels::level_direction(
      std::abs(frame.forward.y) < 0.7F ? frame.forward : frame.up, levels::level_up);
  const auto reach = [&](Vec3 way) {
    const Vec3 shares{glm::dot(frame.forward, way), glm::dot(frame.up, way), glm::dot(side, way)};
    return way * (glm::dot(glm::abs(shares), size) / 2 + margin_metres);
  };
  sprites.add_shadow(place, reach(along),
                     reach(glm::cross(along, levels::direction_of(levels::level_up))), 1);
}

}  // namespace

Props::Props(ModelBatches& batches, const levels::Level& level, const Rules& rules)
    : batches_(batches),
      level_(level),
      rules_(rules),
      door_(batches.load("door", standing_box({rules.door.thickness, 2, 1}))) {
  for (const ItemRules& item : rules.items)
    items_.push_back(batches.load(pickup_models(item.item, rules), standing_box(Vec3(1))));
  for (const levels::FurniturePlan& planned : level.plan().furniture) {
    const FurnitureRules& row = rules.of(planned.kind);
    Piece& piece = furniture_.emplace_back(
        Piece{&row.look, load_model_of(row.kind, rules, standing_box(row.size), batches)});
    if (!row.look.rotor.model.empty())
      piece.blades = batches.load(row.look.rotor.model, standing_box({row.size.x, 0.05F, 0.2F}));
  }
}

void Props::advance(const WorldSnapshot& world, float seconds) {
  constexpr float swing_seconds = 0.45F;
  for (Piece& piece : furniture_) {
    if (piece.blades) piece.rotor.advance(piece.look->rotor, level_.plan(), world, seconds);
  }
  leaves_.resize(level_.doorways().size());
  for (std::size_t door = 0; door < std::min(leaves_.size(), world.doors.size()); ++door) {
    const DoorStatus& status = world.doors[door];
    const bool is_pulled =
        glm::dot(status.opened_towards, levels::direction_of(level_.doorways()[door].through)) < 0;
    const float goal = !status.open ? 0.0F : is_pulled ? -1.0F : 1.0F;
    // One that stood open from the start does not swing there.
    const float step = status.changed_at <= 1 ? 2 : seconds / swing_seconds;
    Leaf& leaf = leaves_[door];
    leaf.swing = std::clamp(goal, leaf.swing - step, leaf.swing + step);
    leaf.shaking_seconds = std::max(leaf.shaking_seconds - seconds, 0.0F);
  }
}

void Props::shake(DoorId door) {
  if (door && door.number() <= leaves_.size()) leaves_[door.number() - 1].shaking_seconds = 0.3F;
}

std::vector<bool> Props::shut_doors() const {
  std::vector<bool> shut;
  shut.reserve(leaves_.size());
  for (const Leaf& leaf : leaves_) shut.push_back(leaf.swing == 0);
  return shut;
}

void Props::show(const Timeline& timeline, const Visibility& visibility, Sprites& sprites) const {
  show_furniture(timeline, visibility, sprites);
  for (std::size_t door = 0; door < leaves_.size(); ++door) show_door(door, visibility);
  for (const PickupStatus& pickup : timeline.world().pickups) {
    show_pickup(pickup, timeline.seconds(), visibility, sprites);
  }
}

void Props::show_furniture(const Timeline& timeline, const Visibility& visibility,
                           Sprites& sprites) const {
  for (std::uint32_t index = 0; index < furniture_.size(); ++index) {
    const levels::FurniturePlan& piece = level_.plan().furniture[index];
    const PropStatus* prop = levels::find_prop(timeline.world().scenery, index);
    if (prop == nullptr && !piece.id.empty()) continue;
    const levels::PropFrame frame =
        prop != nullptr
            ? levels::frame_at(*prop, timeline.tick())
            : levels::PropFrame{piece.position,
                                levels::level_direction(piece.forward, levels::level_up),
                                levels::direction_of(levels::level_up)};
    const Piece& shown = furniture_[index];
    if (shown.blades) show_rotor(shown, frame, visibility);
    const assets::Model& model = batches_.model(shown.model);
    const Vec3 size = model.bounds_max - model.bounds_min;
    const PosedLayer layer{placement_at(frame.origin, frame.forward, frame.up)};
    const Vec3 middle(layer.placement * glm::vec4(model.bounds_min + size / 2.0F, 1));
    if (!visibility.is_visible(levels::Box::around(middle, frame.bounds(size).half_size())))
      continue;
    batches_.add(shown.model, {&layer, 1},
                 {visibility.distance_to(frame.origin), shown.look->tint});
    const std::optional<Vec3> ground =
        prop != nullptr ? ground_under(middle, level_) : std::optional(piece.position);
    if (ground) add_shadow_of(frame, size, {middle.x, ground->y, middle.z}, sprites);
  }
}

void Props::show_rotor(const Piece& piece, const levels::PropFrame& under,
                       const Visibility& visibility) const {
  const Vec3 hub = under.origin + under.up * piece.look->rotor.metres_up;
  const assets::Model& blades = batches_.model(*piece.blades);
  const float reach = glm::length(glm::max(blades.bounds_max, -blades.bounds_min));
  if (!visibility.is_visible(levels::Box::around(hub, Vec3(reach)))) return;
  const Vec3 blade = levels::turned({1, 0, 0}, levels::level_up, piece.rotor.angle());
  const PosedLayer layer{placement_at(
      hub, levels::unit_or(blade - under.up * glm::dot(blade, under.up), under.forward), under.up)};
  batches_.add(*piece.blades, {&layer, 1},
               {visibility.distance_to(under.origin), piece.look->tint});
}

void Props::show_door(std::size_t door, const Visibility& visibility) const {
  constexpr float frame_metres = 0.095F;
  const levels::Doorway& doorway = level_.doorways()[door];
  const float cell_metres = level_.grid().cell_metres();
  if (!visibility.is_visible(
          doorway.box.grown(glm::abs(levels::direction_of(doorway.through)) * cell_metres)))
    return;

  const Leaf& leaf = leaves_[door];
  const float opened = 1 - (1 - std::abs(leaf.swing)) * (1 - std::abs(leaf.swing));
  const float angle = std::copysign(opened * levels::radians(88), leaf.swing) +
                      0.07F * leaf.shaking_seconds * std::sin(leaf.shaking_seconds * 60);
  const Vec3 up = levels::direction_of(levels::level_up);
  const Vec3 model_size = batches_.model(door_).bounds_max - batches_.model(door_).bounds_min;
  const int count = cell_metres > 2 ? 2 : 1;
  const float width = (cell_metres - 2 * frame_metres) / count;
  const float height = Architecture::headroom_of(doorway) - frame_metres;
  for (int index = 0; index < count; ++index) {
    const float hand = index == 0 ? 1.0F : -1.0F;
    const Vec3 closed = levels::direction_of(doorway.through) * hand;
    const Vec3 hinge = doorway.position - glm::cross(closed, up) * (width * count / 2);
    const Vec3 forward = levels::turned(closed, levels::level_up, angle * hand);
    const PosedLayer layer{placement_at(hinge + glm::cross(forward, up) * (width / 2), forward, up,
                                        {1, height / model_size.y, width / model_size.z})};
    batches_.add(door_, {&layer, 1}, {visibility.distance_to(doorway.position)});
  }
}

void Props::show_pickup(const PickupStatus& pickup, float seconds, const Visibility& visibility,
                        Sprites& sprites) const {
  // At an arena's pace it must be seen from across the hall.
  const bool is_showy = traits_of(level_.plan().mode).theme == Theme::arena;
  const float size = is_showy ? 2.2F : 1;
  const Vec3 up = levels::direction_of(pickup.up);
  const float time = seconds + pickup.id.number();
  const Vec3 place = pickup.position + up * (size * (0.55F + 0.05F * std::sin(2 * time)));
  if (!visibility.is_visible(levels::Box::around(place, Vec3(0.7F * size)))) return;

  // It floats, tipped up and turning, over a pool of its own colour.
  const ItemLook& look = rules_.of(pickup.item).look;
  const bool is_dyed = rules_.of(pickup.item).role == ItemRole::key;
  const Vec3 level = levels::level_direction({1, 0, 0}, pickup.up);
  const Vec3 forward =
      levels::turned(level, pickup.up, std::fmod(1.3F * size * time, 2 * levels::pi));
  const ModelId item = items_[static_cast<std::size_t>(pickup.item)];
  const PosedLayer layer{on_show(batches_.model(item), look.metres * size, place, forward, up)};
  const float pulse = 0.8F + 0.2F * std::sin(4 * time);
  batches_.add(item, {&layer, 1},
               {.distance = visibility.distance_to(place),
                .tint = look.tint * (is_dyed ? glm::mix(look.colour, Vec3(1), 0.1F) : Vec3(1)),
                .glow = 0.45F * pulse,
                .subject = pickup.id});
  sprites.add_glow(place, 0.55F * size, look.colour * 0.1F * pulse);
  const auto disc = [&](int coat, float radius, glm::vec4 tint, float hardness) {
    sprites.add({pickup.position + up * (0.015F * coat), level * radius,
                 glm::cross(level, up) * radius, tint, hardness});
  };
  if (!is_showy) return disc(1, 0.7F, {look.colour * 0.09F * pulse, 0}, 0);
  // Added light would not show on a bright floor, so it has a dark pad with a glowing ring.
  constexpr glm::vec4 graphite{0.01F, 0.012F, 0.018F, 1};
  const Vec3 light = look.colour * look.colour * pulse;
  disc(1, 0.95F, graphite, 8);
  disc(2, 0.8F, {2.0F * light, 1}, 8);
  disc(3, 0.7F, graphite, 8);
  disc(4, 0.6F, {0.7F * light, 0}, 0);
}

void Rotor::advance(const RotorLook& look, const levels::LevelPlan& plan,
                    const WorldSnapshot& world, float seconds) {
  const std::size_t all = plan.objectives.size();
  const std::size_t met = world.objective                 ? *world.objective
                          : world.outcome == Outcome::won ? all
                                                          : 0;
  const bool is_running = look.started_by.empty() ||
                          std::ranges::any_of(std::span(plan.objectives).first(std::min(met, all)),
                                              [&](const levels::ObjectivePlan& objective) {
                                                return objective.sound == look.started_by;
                                              });
  const float top_speed = look.radians_per_second;
  const float gain =
      look.spin_up_seconds > 0 ? seconds * top_speed / look.spin_up_seconds : top_speed;
  radians_per_second_ = is_running ? std::min(radians_per_second_ + gain, top_speed) : 0;
  angle_ = std::fmod(angle_ + radians_per_second_ * seconds, 2 * levels::pi);
}

}  // namespace zombs::render::scene
