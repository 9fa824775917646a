#include "actors/weapon/wielding.hpp"

#include "levels/figure_index.hpp"
#include "levels/queries.hpp"

namespace zombs {

std::vector<const Figure*> Wielding::foes_near(const Sphere& sphere, const Context& context) const {
  const BodyRules& body = context.rules().body;
  std::vector<const Figure*> foes =
      figures_in(context.level().grid(), as_it_was(context.world(), lag),
                 Box::around(sphere.centre, Vec3(sphere.radius)), body);
  std::erase_if(foes, [&](const Figure* figure) {
    return figure->id == owner || are_allies(context.world(), owner, figure->id) ||
           !overlap(bounds_of(*figure, body), sphere);
  });
  return foes;
}

void Wielding::hurt(FigureId victim, float amount, Vec3 push, const Context& context) const {
  context.send(MortalId::from(victim), Damage{amount * grade.power, owner, push, grade.kind});
}

bool is_exposed(const Figure& figure, Vec3 from, const Context& context) {
  const BodyRules& body = context.rules().body;
  const Space space = context.space();
  return space.is_clear(from, head_of(figure, body).centre) ||
         space.is_clear(from, centre_of(figure, body));
}

}  // namespace zombs
