#include "actors/io/network/prediction.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::network {

void Prediction::correct(const Steered& truth, const levels::PlayerMovement& movement) {
  constexpr float farthest_glide_metres = 1;
  constexpr float strongest_boost = 100;
  const levels::Grid& grid = movement.level.grid();
  const Vec3 fastest(movement.rules.body.fall_speed);
  const std::optional<levels::Motion> believed = motion_;
  motion_ = {glm::clamp(truth.position, Vec3(0), Vec3(grid.size()) * grid.cell_metres()),
             glm::clamp(truth.velocity, -fastest, fastest),
             levels::level_direction(truth.forward, truth.up),
             Vec3(0),
             truth.up,
             truth.on_ground};
  pitch_ = std::clamp(truth.pitch, -levels::pi / 2, levels::pi / 2);
  stamina_ = {truth.stamina, truth.winded};
  boost_ticks_ = std::max(truth.boost_ticks, 0);
  boost_factor_ = std::clamp(truth.boost_factor, 0.0F, strongest_boost);
  std::erase_if(unacknowledged_,
                [&](const Steer& steer) { return steer.sequence <= truth.sequence; });
  std::vector<Envelope> told_before;
  for (const Steer& steer : unacknowledged_) move(steer, movement, told_before);

  const Vec3 error = believed.value_or(*motion_).position - motion_->position;
  last_error_metres_ = glm::length(error);
  const bool glides = believed && believed->up == motion_->up &&
                      glm::length(offset_ + error) < farthest_glide_metres;
  offset_ = glides ? offset_ + error : Vec3(0);
}

Prediction::Aims Prediction::steer(const Steer& steer, const levels::PlayerMovement& movement,
                                   std::vector<Envelope>& events) {
  constexpr std::size_t most_unacknowledged = 2 * ticks_per_second;
  constexpr float glide = 0.85F;
  if (!motion_) motion_ = levels::motion_of(*levels::find_character(movement.world, movement.self));
  if (unacknowledged_.size() == most_unacknowledged) unacknowledged_.pop_front();
  unacknowledged_.push_back(steer);
  offset_ *= glide;
  return move(steer, movement, events);
}

/// In the order of the player's own handlers: the look, the presses, and then the tick.
Prediction::Aims Prediction::move(const Steer& steer, const levels::PlayerMovement& movement,
                                  std::vector<Envelope>& events) {
  levels::Motion& motion = *motion_;
  const auto tell = [&](Body event) {
    events.push_back({0, no_cause, movement.world.tick, movement.self, Address(Topic::figures),
                      std::move(event)});
  };
  const auto aim = [&] {
    return Bolt{levels::eyes_at(motion.position, motion.up, movement.rules.body),
                levels::view_direction(motion.forward, motion.up, pitch_)};
  };
  boost_ticks_ = std::max(boost_ticks_ - 1, 0);
  if (!levels::find_character(movement.world, movement.self)->is_alive()) {
    movement.move_corpse(motion, stamina_);
    movement.release_hook(motion);
    activity_ = Activity::dead;
    return {aim(), aim()};
  }

  if (steer.yaw != 0 || steer.pitch != 0) levels::turn_view(motion, pitch_, steer.yaw, steer.pitch);
  const Bolt before = aim();
  if (is_down(steer.buttons, Action::jump) && !movement.jump(motion)) tell(Jumped{});
  const Kit& kit = levels::find_player(movement.world, movement.self)->kit;
  for (const levels::HookSide side : levels::all_hook_sides) {
    if (is_down(steer.buttons, levels::action_of(side)) && !movement.hook(motion, side, kit))
      tell(GravityChanged{motion.up});
  }
  const levels::Motion in_flight = motion;
  const bool sprints =
      movement.walk(motion, stamina_, steer.buttons,
                    boost_ticks_ > 0 ? std::optional(boost_factor_) : std::nullopt);
  if (movement.release_hook(motion)) tell(GravityChanged{motion.up});
  if (motion.on_ground && !in_flight.on_ground)
    tell(Landed{-glm::dot(in_flight.velocity, levels::direction_of(motion.up))});
  activity_ = levels::activity_of(motion, steer.buttons, sprints);
  return {before, aim()};
}

void Prediction::show(PlayerId own, WorldSnapshot& world) {
  Character& character = *std::ranges::find(world.characters, CharacterId(own), &Character::id);
  character.position = motion_->position + offset_;
  character.forward = motion_->forward;
  character.velocity = motion_->velocity;
  character.up = motion_->up;
  if (std::exchange(shown_activity_, activity_) != activity_) shown_since_ = world.tick;
  if (character.is_alive()) {
    character.activity = activity_;
    character.activity_since = shown_since_;
  }
  PlayerStatus& status = *std::ranges::find(world.players, own, &PlayerStatus::id);
  status.pitch = pitch_;
  status.stamina = stamina_.left;
  for (const Steer& steer : unacknowledged_) {
    if (steer.weapon && status.kit.has(*steer.weapon)) status.kit.in_hand = *steer.weapon;
  }
}

}  // namespace zombs::network
