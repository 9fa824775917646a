#include "actors/game/bot/close_combat.hpp"

#include <algorithm>
#include <cmath>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"
#include "levels/physics/reach.hpp"

namespace zombs::game::bot {
namespace {

bool has_reacted_to(const Character& character, const OwnPlayer& self,
                    const bus::Context& context) {
  return context.tick() >= character.activity_since + self.skill.reaction_ticks;
}

bool is_about_to_land(const Character& zombie, const OwnPlayer& self, const bus::Context& context) {
  return (zombie.activity == Activity::lunging || zombie.activity == Activity::attacking) &&
         has_reacted_to(zombie, self, context) &&
         context.tick() <=
             zombie.activity_since + context.rules().of(zombie.zombie_kind).wind_up_ticks;
}

bool can_walk(Vec3 way, const Character& character, const bus::Context& context) {
  const levels::Space space = context.space();
  return space.free_fraction(levels::bounds_of(character, context.rules().body), way) == 1 &&
         space.has_floor(character.position, way, character.up);
}

/// The way out of the line of a lunge or a charge, if the bot is in it and has room beside it.
std::optional<Vec3> sidestep(const Character& zombie, const OwnPlayer& self,
                             const bus::Context& context) {
  const Rules& rules = context.rules();
  const Character& character = self.character;
  const bool charges =
      zombie.activity == Activity::charging && has_reacted_to(zombie, self, context);
  // A sprint leaves a lunge behind.
  const bool lunges = zombie.activity == Activity::lunging &&
                      is_about_to_land(zombie, self, context) &&
                      glm::dot(character.velocity, zombie.forward) <= rules.player.pace.run_speed;
  const Vec3 way = levels::flattened(character.position - zombie.position, character.up);
  if ((!charges && !lunges) || zombie.up != character.up || glm::dot(way, zombie.forward) < 0)
    return std::nullopt;

  const Vec3 right = glm::cross(zombie.forward, levels::direction_of(character.up));
  const float clearance =
      2 * rules.body.radius +
      (charges ? 2 * rules.body.radius : rules.of(zombie.zombie_kind).grab.half_width);
  const float offset = glm::dot(way, right);
  if (std::abs(offset) >= clearance) return std::nullopt;
  const float first = offset + glm::dot(character.velocity, right) / 4 >= 0 ? 1 : -1;
  for (const float side : {first, -first}) {
    if (can_walk(right * (side * clearance - offset), character, context)) return right * side;
  }
  return std::nullopt;
}

/// A shove costs breath, so it is for several at once, or for an attack that no swing will stop.
bool is_worth_a_shove(const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const ShoveRules& shove = rules.player.shove;
  if (self.status.stamina < shove.stamina ||
      (self.status.shoved_at > 0 && context.tick() < self.status.shoved_at + shove.rest_ticks)) {
    return false;
  }
  std::uint32_t pressing = 0;
  for (const auto& [zombie, bearing] : levels::foes_in_front(
           self.character, {shove.reach, shove.half_angle_degrees, shove.most_victims},
           context.level(), context.world(), rules.body)) {
    if (!zombie->is_zombie() || zombie->mind != Mind::hunting || !is_on_its_feet(*zombie) ||
        zombie->activity == Activity::flinching || rules.of(zombie->zombie_kind).is_heavy()) {
      continue;
    }
    const bool is_swinging =
        context.tick() <=
        self.status.swung_at + rules.behaviour_of<SwingRules>(self.arsenal.club).wind_up_ticks;
    if (is_about_to_land(*zombie, self, context) && !is_swinging) return true;
    ++pressing;
  }
  return pressing >= self.skill.shoves_at;
}

}  // namespace

Intent struggle(const OwnPlayer& self, Hands& hands, const bus::Context& context) {
  const Character& character = self.character;
  // It has seen the lunge, so the grab is only half a surprise.
  const Ticks lasted = context.tick() - character.activity_since - self.skill.reaction_ticks / 2;
  if (lasted < 0) return {};
  if (self.arsenal.boost && character.health < context.rules().bot.heal_below && !self.is_meek)
    hands.tap(Action::adrenaline, context);
  if (lasted % self.skill.struggle_ticks == 0) hands.tap(Action::melee, context);
  const Character* holder = levels::find_character(context.world(), self.status.held_by);
  return {.gaze = holder != nullptr
                      ? levels::level_direction(holder->position - character.position, character.up)
                      : Vec3(0),
          .struggle = true};
}

void defend(Intent& intent, const Threats& threats, const OwnPlayer& self, Hands& hands,
            const bus::Context& context) {
  if (!threats.zombies.empty() && is_worth_a_shove(self, context))
    hands.tap(Action::shove, context);
  for (const Character* zombie : threats.zombies) {
    const std::optional<Vec3> step = sidestep(*zombie, self, context);
    if (!step) continue;
    intent.stride = *step;
    intent.sprint = true;
    intent.sneak = false;
    return;
  }
}

std::optional<Intent> stalk(Vec3 heading, const OwnPlayer& self, Hands& hands,
                            const bus::Context& context) {
  constexpr float cosine_of_behind = 0.5F;
  const Rules& rules = context.rules();
  const Character& character = self.character;
  const Character* victim = nullptr;
  float least = self.skill.stalk_range;
  for (const Character* zombie :
       levels::characters_in(context.level().grid(), context.world(),
                             levels::Box::around(character.position, Vec3(least)), rules.body)) {
    const Vec3 way = zombie->position - character.position;
    const Vec3 towards = levels::level_direction(way, character.up);
    if (!zombie->is_zombie() || !rules.of(zombie->zombie_kind).dies_quietly ||
        zombie->mind == Mind::hunting || zombie->up != character.up || glm::length(way) >= least ||
        glm::dot(towards, zombie->forward) < cosine_of_behind ||
        glm::dot(towards, heading) < cosine_of_behind || !can_walk(way, character, context)) {
      continue;
    }
    victim = zombie;
    least = glm::length(way);
  }
  if (victim == nullptr) return std::nullopt;
  const Vec3 towards = levels::level_direction(victim->position - character.position, character.up);
  const bool is_in_reach =
      least < rules.behaviour_of<SwingRules>(self.arsenal.club).reach - rules.body.radius;
  if (is_in_reach && glm::dot(towards, character.forward) > cosine_of_behind)
    hands.tap(Action::melee, context);
  return Intent{.gaze = towards, .stride = is_in_reach ? Vec3(0) : towards, .sneak = true};
}

const Character* held_friend(const OwnPlayer& self, const bus::Context& context) {
  const WorldSnapshot& world = context.world();
  const Character* nearest = nullptr;
  float least = context.rules().bot.rescue_range;
  for (const Character& other :
       std::span(world.characters).first(world.players.size() + world.survivors.size())) {
    const float distance = glm::distance(other.position, self.character.position);
    if (other.activity != Activity::held || distance >= least ||
        !levels::are_allies(world, self.character.id, other.id)) {
      continue;
    }
    nearest = &other;
    least = distance;
  }
  return nearest;
}

}  // namespace zombs::game::bot
