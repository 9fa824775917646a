#include "render/effects/effects.hpp"

#include "levels/queries.hpp"
#include "render/scenery/dressing.hpp"

namespace zombs {
namespace {

constexpr Emitter sparks{.count = 14,
                         .speed = {1.5F, 5},
                         .scatter = 1,
                         .life_seconds = {0.15F, 0.55F},
                         .radius = {0.008F, 0.016F},
                         .gravity = 9,
                         .streak_seconds = 0.014F,
                         .look = {.tint = {7, 2.2F, 0.5F, 0}}};
constexpr Emitter burn{.count = 1,
                       .life_seconds = {0.12F, 0.12F},
                       .radius = {0.16F, 0.2F},
                       .look = {.tint = {1.6F, 0.16F, 0.07F, 0}}};
constexpr Emitter smoke{.count = 3,
                        .speed = {0.1F, 0.4F},
                        .scatter = 0.7F,
                        .life_seconds = {0.6F, 1.1F},
                        .radius = {0.08F, 0.14F},
                        .growth = 0.3F,
                        .gravity = -0.4F,
                        .look = {.tint = {0.08F, 0.08F, 0.08F, 0.25F}, .litness = 1}};
constexpr Emitter droplets{
    .count = 26,
    .speed = {0.8F, 3.6F},
    .scatter = 1.1F,
    .life_seconds = {0.5F, 0.9F},
    .radius = {0.006F, 0.018F},
    .gravity = 9,
    .streak_seconds = 0.008F,
    .look = {.tint = {0.07F, 0.001F, 0.001F, 1}, .hardness = 1, .litness = 1}};
constexpr Emitter mist{.count = 5,
                       .speed = {0.3F, 1},
                       .scatter = 1.2F,
                       .life_seconds = {0.25F, 0.5F},
                       .radius = {0.1F, 0.17F},
                       .growth = 0.5F,
                       .gravity = 1.5F,
                       .look = {.tint = {0.022F, 0.0005F, 0.0005F, 0.6F}, .litness = 1}};

// Light that is only added does not show in a bright room, so these also cover what is behind them.
constexpr Emitter bright_sparks{.count = 12,
                                .speed = {2.5F, 7},
                                .scatter = 1.1F,
                                .life_seconds = {0.12F, 0.32F},
                                .radius = {0.012F, 0.02F},
                                .streak_seconds = 0.02F,
                                .look = {.tint = {2, 0.06F, 0.005F, 1}, .hardness = 1}};
constexpr Emitter bright_burn{.count = 1,
                              .life_seconds = {0.14F, 0.14F},
                              .radius = {0.1F, 0.13F},
                              .growth = 1.5F,
                              .look = {.tint = {1.1F, 0.004F, 0.002F, 1}, .hardness = 0.8F}};
constexpr Emitter armour_sparks{.count = 28,
                                .speed = {3, 8},
                                .scatter = 2,
                                .life_seconds = {0.15F, 0.4F},
                                .radius = {0.008F, 0.02F},
                                .streak_seconds = 0.02F,
                                .look = {.tint = {4, 0.55F, 0.01F, 1}, .hardness = 1}};
constexpr Emitter armour_shards{.count = 30,
                                .speed = {1.5F, 5},
                                .scatter = 9,
                                .life_seconds = {0.4F, 0.9F},
                                .radius = {0.02F, 0.05F},
                                .streak_seconds = 0.01F,
                                .look = {.tint = {0.01F, 0.01F, 0.015F, 1}, .hardness = 1}};
constexpr Emitter arrival_flash{.count = 1,
                                .life_seconds = {0.4F, 0.4F},
                                .radius = {1.1F, 1.1F},
                                .growth = 2,
                                .look = {.tint = {0.15F, 1.6F, 6, 1}, .hardness = 0.1F}};
constexpr Emitter arrival_streaks{.count = 40,
                                  .speed = {1.5F, 6},
                                  .scatter = 0.45F,
                                  .life_seconds = {0.35F, 0.75F},
                                  .radius = {0.02F, 0.035F},
                                  .streak_seconds = 0.06F,
                                  .look = {.tint = {0.02F, 0.5F, 4, 1}, .hardness = 0.7F}};

/// A point on the first player's line of fire, moved aside onto one that starts at his muzzle and
/// meets it further on.
Vec3 from_muzzle(Vec3 point, Vec3 direction, Vec3 muzzle) {
  constexpr float meeting_metres = 14;
  const float flown = glm::dot(point - muzzle, direction);
  return glm::mix(muzzle + direction * std::max(flown, 0.0F), point,
                  std::clamp(flown / meeting_metres, 0.0F, 1.0F));
}

}  // namespace

void Effects::notice(const Envelope& event, const WorldSnapshot& world) {
  Chance chance(static_cast<std::uint32_t>(event.id));
  if (const auto* hit = event.body.as<Hit>()) return notice_hit(*hit, world, chance);
  if (const auto* shot = event.body.as<WeaponUsed>()) {
    if (shot->kind == WeaponKind::laser) flash_ = {shot->position, 0.8F};
    return;
  }
  if (is_trooper(event.from)) {
    if (const Figure* trooper = find_figure(world, event.from))
      notice_trooper(event, *trooper, chance);
    return;
  }
  const bool has_died = event.body.as<Died>() != nullptr;
  const bool is_player_hurt = event.body.as<Hurt>() != nullptr && event.from.kind() == Kind::player;
  const Figure* figure = has_died || is_player_hurt ? find_figure(world, event.from) : nullptr;
  if (figure == nullptr) return;
  const Vec3 up = direction_of(figure->up);
  if (is_player_hurt) return particles_.emit(droplets, figure->position + up * 1.3F, up, chance);
  const Vec3 floor = building_.surface_from(figure->position + up * 0.1F, opposite(figure->up));
  const Mount place = Mount::facing(floor, up, chance.around(pi));
  leave({variant_of(Decal::pool, chance.below(2)), place, 1.6F, 5});
}

void Effects::notice_trooper(const Envelope& event, const Figure& trooper, Chance& chance) {
  const Vec3 up = direction_of(trooper.up);
  if (event.body.as<Died>() != nullptr) {
    particles_.emit(armour_shards, trooper.position + up, up, chance);
  }
  if (trooper.id == first_player) return;  // The rest would blind him.
  if (event.body.as<Died>() != nullptr)
    particles_.emit(armour_sparks, trooper.position + up, up, chance);
  if (event.body.as<Respawned>() != nullptr) {
    particles_.emit(arrival_flash, trooper.position + up, up, chance);
    particles_.emit(arrival_streaks, trooper.position + up * 0.1F, up, chance);
  }
}

void Effects::notice_hit(const Hit& hit, const WorldSnapshot& world, Chance& chance) {
  const Vec3 normal = unit_or(hit.normal, direction_of(level_up));
  const Vec3 clear = hit.position + normal * 0.06F;
  if (is_trooper(hit.victim) && hit.victim == first_player) return;
  const bool is_bright = building_.atmosphere().is_bright;
  if (hit.kind == WeaponKind::laser) {
    particles_.emit(is_bright ? bright_burn : burn, is_bright ? clear + normal * 0.15F : clear,
                    normal, chance);
    flash_ = {hit.position + normal * 0.4F, 2.2F};
  }
  const Grid& grid = building_.grid();
  if (!hit.victim) {
    particles_.emit(is_bright ? bright_sparks : sparks, clear, normal, chance);
    if (!is_bright) particles_.emit(smoke, clear, normal, chance);
    // Doors swing and furniture is not its box, so only walls keep a mark.
    if (grid.is_solid(grid.cell_at(hit.position - normal * 0.02F))) {
      leave({Decal::scorch, Mount::facing(hit.position, normal, chance.around(pi)), 0.28F, 0.01F});
    }
    return;
  }
  if (is_trooper(hit.victim)) {
    if (hit.head) particles_.emit(armour_sparks, hit.position, -normal, chance);
    return particles_.emit(armour_sparks, hit.position, normal, chance);
  }
  particles_.emit(droplets, hit.position, normal, chance);
  particles_.emit(mist, hit.position, normal, chance);
  if (hit.head) particles_.emit(droplets, hit.position, -normal, chance);

  const Line spray{hit.position, hit.position - normal * 2.0F + chance.in_cube(0.4F)};
  const std::optional<Contact> wall = building_.fabric(world.doors).trace(spray);
  if (wall && grid.is_solid(grid.cell_at(spray.at(wall->fraction) - wall->normal * 0.02F))) {
    const Mount place = Mount::facing(spray.at(wall->fraction), wall->normal);
    leave({variant_of(Decal::splash, chance.below(3)), place, chance.between(0.5F, 0.9F), 0.12F});
  }
}

void Effects::leave(const Mark& mark) {
  constexpr std::size_t most_marks = 96;
  // It shrinks until it does not hang over an edge.
  const auto lies_flat = [&](float size) {
    for (const Vec3 side : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0)}) {
      const Vec3 behind = mark.place.at(side * (0.4F * size) - Vec3(0, 0, 0.02F));
      if (!building_.grid().is_solid(building_.grid().cell_at(behind))) return false;
    }
    return true;
  };
  for (const float size : {mark.size, mark.size / 2}) {
    if (!lies_flat(size)) continue;
    if (marks_.size() == most_marks) marks_.pop_front();
    marks_.emplace_back(mark).size = size;
    return;
  }
}

void Effects::advance(float seconds) {
  particles_.advance(building_.grid(), seconds);
  for (Mark& mark : marks_) mark.age_seconds += seconds;
  // An arena stays clean.
  if (building_.atmosphere().is_bright) {
    std::erase_if(marks_, [](const Mark& mark) { return mark.age_seconds > 3; });
  }
  flash_.power *= 1 - easing(18, seconds);
}

void Effects::forget() {
  particles_.clear();
  marks_.clear();
  flash_ = {};
}

void Effects::show(const Timeline& timeline, const Sight& sight, const Rules& rules,
                   std::optional<Vec3> muzzle, Sprites& sprites) {
  particles_.show(sprites);
  const float unflown = timeline.lag_seconds() * rules.laser.bolt_speed;
  for (const WeaponStatus& weapon : timeline.world().weapons) {
    for (const Bolt& bolt : weapon.bolts) {
      Vec3 head = bolt.position - bolt.direction * unflown;
      Vec3 tail = head - bolt.direction * (building_.atmosphere().is_bright ? 2.6F : 1.5F);
      if (muzzle && weapon.owner == first_player) {
        head = from_muzzle(head, bolt.direction, *muzzle);
        tail = from_muzzle(tail, bolt.direction, *muzzle);
      }
      show_bolt(tail, head, sight, sprites);
    }
  }

  SurfaceBuilder surfaces;
  for (const Mark& mark : marks_) {
    if (!sight.sees(Box::around(mark.place.origin, Vec3(mark.size / 2)))) continue;
    const float grown = std::sqrt(std::min(mark.age_seconds / mark.growing_seconds, 1.0F));
    surfaces.decal(mark.decal, mark.place, glm::vec2(mark.size * grown),
                   mark.decal == Decal::scorch ? finishes::paper : finishes::blood);
  }
  marks_mesh_.assign(surfaces);
}

void Effects::show_bolt(Vec3 tail, Vec3 head, const Sight& sight, Sprites& sprites) const {
  const Vec3 centre = (tail + head) / 2.0F;
  const Vec3 streak = head - centre;
  if (!building_.atmosphere().is_bright) {
    sprites.add_facing({.centre = centre, .tint = {1.2F, 0.02F, 0.01F, 0}}, 0.085F, streak);
    return sprites.add_facing({.centre = centre, .tint = {14, 1.3F, 0.9F, 0}}, 0.02F,
                              streak * 0.8F);
  }
  // It is slim as it passes the eyes, and never thinner than a few pixels.
  const float radius = 0.022F + 0.006F * sight.distance_to(centre);
  sprites.add_facing({.centre = centre, .tint = {1.3F, 0.003F, 0.002F, 1}, .hardness = 1}, radius,
                     streak);
  sprites.add_facing({.centre = centre, .tint = {3, 0.7F, 0.4F, 0}}, radius * 0.45F, streak * 0.9F);
}

// Mostly on, with fits of stuttering. It changes at most six times a second, since quicker
// flashes can make people ill.
float flicker_at(float seconds) {
  const bool has_fit = Chance(static_cast<std::uint32_t>(seconds / 1.1F) + 1).happens(0.4F);
  Chance moment(static_cast<std::uint32_t>(seconds * 6));
  return has_fit && moment.happens(0.5F) ? moment.between(0.03F, 0.3F) : moment.between(0.88F, 1);
}

void show_haloes(const Architecture& building, const Sight& sight, float flicker,
                 Sprites& sprites) {
  constexpr float radius = 0.9F;
  for (const Lamp& lamp : building.lamps()) {
    if (!sight.sees(Box::around(lamp.source(), Vec3(0.1F)))) continue;
    // From close by it would be cut by the ceiling, and cover much of the picture.
    const float strength = glm::smoothstep(2.5F, 7.0F, sight.distance_to(lamp.source())) *
                           (lamp.kind == LampKind::flickering ? flicker : 1);
    const bool is_red = lamp.kind == LampKind::red;
    if (strength > 0) {
      sprites.add_glow(lamp.source(), is_red ? 2 * radius : radius,
                       colour_of(lamp.kind) * (is_red ? 0.35F : 0.14F) * strength);
    }
  }
}

}  // namespace zombs
