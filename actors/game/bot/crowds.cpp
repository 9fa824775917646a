#include "actors/game/bot/crowds.hpp"

#include <algorithm>
#include <utility>

#include "actors/game/bot/escape.hpp"
#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::bot {
namespace {

constexpr Axis ceiling_up = levels::opposite(levels::level_up);

/// The hunters near a landing place, of whom the nearest count the most. Those that the landing
/// would knock down count in its favour.
float danger_of(const levels::Motion& landing, const Character& from, const bus::Context& context) {
  const Rules& rules = context.rules();
  const float fall = glm::dot(from.position - landing.position, levels::direction_of(landing.up));
  const float floored =
      fall > rules.falls.slam_height + rules.body.height ? rules.falls.slam_radius : 0;
  const Vec3 centre = levels::centre_at(landing.position, landing.up, rules.body);
  const float range = rules.bot.close_range;
  float danger = 0;
  for (const Character* zombie :
       levels::characters_in(context.level().grid(), context.world(),
                             levels::Box::around(centre, Vec3(range)), rules.body)) {
    if (zombie->mind != Mind::hunting || !is_on_its_feet(*zombie)) continue;
    const float distance = glm::distance(levels::centre_of(*zombie, rules.body), centre);
    const bool is_floored = distance < floored - rules.body.radius && zombie->up == landing.up &&
                            !rules.of(zombie->zombie_kind).is_heavy();
    danger += is_floored ? -0.1F : std::max(1 - distance / range, 0.0F);
  }
  return danger;
}

/// The point of the ceiling over the crowd, if a fall from there would all but kill.
std::optional<Vec3> ceiling_over_crowd(const Threats& threats, const GravityRules& bomb,
                                       const bus::Context& context) {
  const Rules& rules = context.rules();
  const Vec3 up = levels::direction_of(levels::level_up);
  const levels::Line line{threats.crowd_middle, threats.crowd_middle + up * bomb.radius};
  const std::optional<levels::Contact> contact = context.space().trace(line);
  if (!contact) return std::nullopt;
  const Vec3 point = line.at(contact->fraction);
  const levels::Grid& grid = context.level().grid();
  if (glm::dot(point - line.from, up) < rules.falls.safe_height + 2 * rules.body.height ||
      !grid.can_hold(grid.cell_at(point - up * rules.body.radius), ceiling_up)) {
    return std::nullopt;
  }
  return point;
}

}  // namespace

std::optional<Axis> way_out_by_hook(const Threats& threats, const OwnPlayer& self,
                                    const bus::Context& context) {
  const Rules& rules = context.rules();
  const levels::Motion here = levels::motion_of(self.character);
  const Vec3 centre = levels::centre_of(self.character, rules.body);
  // Climbers would follow it anywhere.
  const auto near = std::ranges::count_if(threats.zombies, [&](const Character* zombie) {
    return rules.of(zombie->zombie_kind).gait == Gait::walk && is_on_its_feet(*zombie) &&
           glm::distance(levels::centre_of(*zombie, rules.body), centre) <
               self.skill.hooks_away_within;
  });
  if (std::cmp_less(near, rules.bot.too_many)) return std::nullopt;

  std::optional<Axis> best;
  float least = danger_of(here, self.character, context) / 2;
  for (const Axis up : levels::all_axes) {
    const std::optional<levels::Motion> landing = landing_with(up, here, context);
    if (!landing) continue;
    const float danger = danger_of(*landing, self.character, context);
    if (danger >= least) continue;
    best = up;
    least = danger;
  }
  return best;
}

std::optional<Axis> way_over_by_hook(Vec3 heading, const OwnPlayer& self,
                                     const bus::Context& context) {
  const Axis up = levels::opposite(levels::nearest_axis(heading));
  const auto landing = landing_with(up, levels::motion_of(self.character), context);
  const bool is_past = landing &&
                       glm::dot(landing->position - self.character.position, heading) >
                           context.rules().bot.close_range &&
                       danger_of(*landing, self.character, context) < 1;
  return is_past ? std::optional(up) : std::nullopt;
}

std::optional<Intent> throw_gravity_bomb(const Threats& threats, const OwnPlayer& self,
                                         Hands& hands, const bus::Context& context) {
  const Rules& rules = context.rules();
  const std::optional<WeaponKind> kind = self.arsenal.gravity_bomb;
  if (!kind || threats.crowd_size < self.skill.gravity_bomb_at) return std::nullopt;
  const WeaponStatus* status = levels::find_weapon(context.world(), self.status.id, *kind);
  if (status != nullptr && (status->overheated || !status->bolts.empty() || !status->wells.empty()))
    return std::nullopt;
  const auto& bomb = rules.behaviour_of<GravityRules>(kind);
  const std::optional<Vec3> target = ceiling_over_crowd(threats, bomb, context);
  if (!target) return std::nullopt;
  const Character& character = self.character;
  const Vec3 eyes = levels::head_of(character, rules.body).centre;
  if (!context.space().is_clear(eyes, levels::approach(*target, eyes, rules.body.radius)))
    return std::nullopt;

  // At its own feet a bomb is aimed by the swinging circle, and anywhere else by the view.
  const bool is_on_ceiling = character.up == ceiling_up;
  const Vec3 line = levels::unit_or(*target - eyes, character.forward);
  const float leeway = bomb.radius / 4;
  const Vec3 view = levels::view_direction(character.forward, character.up, self.status.pitch);
  const bool is_aimed = glm::distance(view, line) * glm::distance(*target, eyes) < leeway / 2;
  const bool is_marked = status != nullptr && status->mark;
  const bool lets_go =
      is_marked && (!is_on_ceiling || glm::distance(*status->mark, *target) < leeway);
  const bool in_hand = hands.take_in_hand(*kind, self, context);
  return Intent{.gaze = line, .fire = in_hand && (is_aimed || is_marked) && !lets_go};
}

}  // namespace zombs::game::bot
