#include "actors/game/weapon/wielding.hpp"

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs {

std::vector<const Character*> Wielding::foes_near(const Sphere& sphere,
                                                  const Context& context) const {
  const BodyRules& body = context.rules().body;
  std::vector<const Character*> foes =
      characters_in(context.level().grid(), rewound(context.world(), lag),
                    Box::around(sphere.centre, Vec3(sphere.radius)), body);
  std::erase_if(foes, [&](const Character* character) {
    return character->id == owner || are_allies(context.world(), owner, character->id) ||
           !overlap(bounds_of(*character, body), sphere);
  });
  return foes;
}

void Wielding::hurt(CharacterId victim, float amount, Vec3 push, const Context& context) const {
  context.send(DamageableId::from(victim), Damage{amount * grade.power, owner, push, grade.kind});
}

bool is_exposed(const Character& character, Vec3 from, const Context& context) {
  const BodyRules& body = context.rules().body;
  const Space space = context.space();
  return space.is_clear(from, head_of(character, body).centre) ||
         space.is_clear(from, centre_of(character, body));
}

}  // namespace zombs
