// The attack of a zombie that explodes.

#include <algorithm>
#include <utility>
#include <vector>

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/body_parts.hpp"
#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"
#include "levels/physics/scenery.hpp"

namespace zombs::game::zombie {
namespace {

/// The players and the nearest zombies that a blast overlaps. The zombies are limited, because
/// every one of a dense crowd may burst in turn.
std::vector<const Character*> caught_in(const levels::Sphere& blast, const bus::Context& context) {
  constexpr std::ptrdiff_t most_zombies = 48;
  const BodyRules& body = context.rules().body;
  std::vector<const Character*> caught =
      levels::characters_in(context.level().grid(), context.world(),
                            levels::Box::around(blast.centre, Vec3(blast.radius)), body);
  std::erase_if(caught, [&](const Character* character) {
    return character->id == context.self() || character->is_survivor() ||
           !levels::overlap(levels::bounds_of(*character, body), blast);
  });
  const auto zombies = std::ranges::find_if(caught, &Character::is_zombie);
  if (caught.end() - zombies <= most_zombies) return caught;
  std::ranges::partial_sort(
      zombies, zombies + most_zombies, caught.end(), {}, [&](const Character* zombie) {
        return std::pair(levels::length_squared(zombie->position - blast.centre),
                         zombie->id.number());
      });
  caught.erase(zombies + most_zombies, caught.end());
  return caught;
}

}  // namespace

/// The player who sets it off is credited with the zombies that it kills.
void Zombie::burst(CharacterId set_off_by, const bus::Context& context) const {
  const ZombieRules& rules = own_rules(context);
  const BodyRules& body = context.rules().body;
  const levels::Sphere blast{levels::centre_at(motion.position, motion.up, own_body(context)),
                             rules.blast_radius};
  const auto self = CharacterId::from(context.self());
  const auto player = PlayerId::from(set_off_by);
  context.emit(Exploded{blast.centre, blast.radius, player});
  context.emit(NoiseMade{blast.centre, context.rules().noise.bomb});
  for (const BreakableId pane : levels::glass_within(context.level(), context.world(), blast))
    context.send(pane, Break{self});
  const levels::Space space = context.space();
  std::vector<const Character*> caught = caught_in(blast, context);
  for (const Character* victim : caught) {
    if (!levels::is_exposed(*victim, blast.centre, space, body)) continue;
    const levels::BlastHit hit = levels::blast_on(*victim, blast, body);
    const levels::BodySpot spot = levels::spot_blasted(*victim, blast.centre, body);
    context.send(
        DamageableId::from(victim->id),
        Damage{rules.damage * hit.force, player && victim->is_zombie() ? set_off_by : self,
               hit.away * (rules.blast_push * hit.force), std::nullopt, spot.part, spot.side});
  }

  if (rules.blast_push == 0) return;
  constexpr std::size_t most_corpses = 16;
  for (const Character* corpse : levels::corpses_in(context.world(), blast, most_corpses))
    caught.push_back(corpse);
  const float lift = context.rules().falls.blast_lift;
  for (const auto& [zombie, push] :
       levels::thrown_by(blast, caught, rules.blast_push, lift, space, body)) {
    context.send(zombie, KnockDown{push, player ? set_off_by : self});
  }
}

}  // namespace zombs::game::zombie
