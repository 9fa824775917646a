#include "render/input/rumble.hpp"

#include "levels/physics/queries.hpp"

namespace zombs::render::input {
namespace {

Rumble rumble_of(const Envelope& event, const Character& player, const Rules& rules) {
  constexpr float felt_blast_radii = 6;
  const Body& body = event.body;
  if (const auto* blast = body.as<Exploded>()) {
    const float metres = glm::distance(blast->position, player.position);
    const float nearness = std::max(1 - metres / (felt_blast_radii * blast->radius), 0.0F);
    return {nearness, nearness / 2, 450};
  }
  if (const auto* crash = body.as<Stunned>()) {
    constexpr float felt_metres = 12;
    const float metres = glm::distance(crash->position, player.position);
    return {std::max(1 - metres / felt_metres, 0.0F), 0, 300};
  }
  if (const auto* use = body.as<WeaponUsed>(); use != nullptr && use->owner == player.id) {
    return {rules.of(use->kind).is<SwingRules>() ? 0.25F : 0, 0.3F, 70};
  }
  if (event.from != player.id) return {};
  if (body.as<Died>() != nullptr) return {1, 1, 600};
  if (body.as<Grabbed>() != nullptr) return {1, 0.6F, 350};
  if (body.as<Struggled>() != nullptr) return {0.15F, 0.35F, 60};
  if (body.as<Freed>() != nullptr) return {0.5F, 0.8F, 140};
  if (const auto* shove = body.as<Shoved>()) return {shove->victims > 0 ? 0.6F : 0.1F, 0.2F, 110};
  if (const auto* wound = body.as<Hurt>()) return {0.4F + wound->amount / 60, 0.5F, 200};
  if (body.as<GravityChanged>() != nullptr) return {0.3F, 0.1F, 110};
  return {};
}

}  // namespace

std::optional<Rumble> rumble_for(std::span<const Envelope> events, const WorldSnapshot& world,
                                 PlayerId viewer, const Rules& rules) {
  const Character* player = levels::find_character(world, viewer);
  if (player == nullptr) return std::nullopt;
  Rumble strongest;
  for (const Envelope& event : events) {
    const Rumble felt = rumble_of(event, *player, rules);
    if (felt.heavy + felt.light > strongest.heavy + strongest.light) strongest = felt;
  }
  return strongest.milliseconds > 0 ? std::optional(strongest) : std::nullopt;
}

}  // namespace zombs::render::input
