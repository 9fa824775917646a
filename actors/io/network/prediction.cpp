#include "actors/io/network/prediction.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::network {
namespace {

Envelope own_event(Body event, const levels::PlayerMovement& movement) {
  return {
      0, no_cause, movement.world.tick, movement.self, Address(Topic::figures), std::move(event)};
}

}  // namespace

void Prediction::correct(const Steered& truth, const levels::PlayerMovement& movement,
                         std::vector<Envelope>& events) {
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
                [&](const SentInput& input) { return input.steer.sequence <= truth.sequence; });
  std::vector<Envelope> told_before;
  for (const auto& [steer, seen] : unacknowledged_) {
    move(steer,
         {movement.level, movement.world, movement.rules, movement.self,
          seen ? *seen : movement.world},
         told_before);
  }
  if (!believed) return;
  glide_from(*believed, movement.rules.body);
  if (motion_->up != believed->up)
    events.push_back(own_event(GravityChanged{motion_->up}, movement));
}

/// He glides to where he really is, unless he was put there, as by a respawn.
void Prediction::glide_from(const levels::Motion& believed, const BodyRules& body) {
  constexpr float usual_glide_metres = 1;
  // A change of gravity turns him about his centre, so that is what must not jump.
  const Vec3 error = believed.bounds(body).centre() - motion_->bounds(body).centre();
  last_error_metres_ = glm::length(error);
  // One who was thrown has been flying for a round trip before his client hears of it.
  const float flown = glm::distance(believed.velocity, motion_->velocity) *
                      static_cast<float>(unacknowledged_.size()) * tick_seconds;
  const bool glides = last_error_metres_ < usual_glide_metres + 2 * flown;
  offset_ = glides ? offset_ + error : Vec3(0);
}

Prediction::Aims Prediction::steer(const Steer& steer, Shared<WorldSnapshot> seen,
                                   const levels::PlayerMovement& movement,
                                   std::vector<Envelope>& events) {
  constexpr std::size_t most_unacknowledged = 2 * ticks_per_second;
  constexpr std::size_t most_worlds_kept = ticks_per_second / 2;
  constexpr float glide = 0.85F;
  if (!motion_) motion_ = levels::motion_of(*levels::find_character(movement.world, movement.self));
  if (unacknowledged_.size() == most_unacknowledged) unacknowledged_.pop_front();
  if (unacknowledged_.size() >= most_worlds_kept)
    unacknowledged_[unacknowledged_.size() - most_worlds_kept].seen.reset();
  unacknowledged_.push_back({steer, std::move(seen)});
  offset_ *= glide;
  return move(steer, movement, events);
}

/// In the order of the player's own handlers: the look, the presses, and then the tick.
Prediction::Aims Prediction::move(const Steer& steer, const levels::PlayerMovement& movement,
                                  std::vector<Envelope>& events) {
  levels::Motion& motion = *motion_;
  const auto tell = [&](Body event) { events.push_back(own_event(std::move(event), movement)); };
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

void Prediction::show(const levels::PlayerMovement& movement, WorldSnapshot& world) {
  const PlayerId own = movement.self;
  // A glide must not take the camera through a wall.
  levels::Box bounds = motion_->bounds(movement.rules.body);
  for (int dimension = 0; dimension < 3; ++dimension) {
    offset_[dimension] =
        movement.level.space(world).free_distance(bounds, dimension, offset_[dimension]);
    bounds.min[dimension] += offset_[dimension];
    bounds.max[dimension] += offset_[dimension];
  }
  Character& character = *std::ranges::find(world.characters, CharacterId(own), &Character::id);
  character.position = motion_->position + offset_;
  character.forward = motion_->forward;
  character.velocity = motion_->velocity;
  character.up = motion_->up;
  if (std::exchange(shown_activity_, activity_) != activity_) shown_since_ = world.tick;
  // Only the server says when he is held or thrown, and a replay will read that from this world.
  if (character.is_alive() && !movement.is_restrained()) {
    character.activity = activity_;
    character.activity_since = shown_since_;
  }
  PlayerStatus& status = *std::ranges::find(world.players, own, &PlayerStatus::id);
  status.pitch = pitch_;
  status.struggle = std::clamp(status.struggle, 0.0F, 1.0F);
  status.stamina = stamina_.left;
  for (const auto& [steer, seen] : unacknowledged_) {
    if (steer.weapon && status.kit.has(*steer.weapon)) status.kit.in_hand = *steer.weapon;
  }
}

}  // namespace zombs::network
