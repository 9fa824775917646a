#include "assets/generator/characters/definitions/catalogue.hpp"

#include "assets/generator/characters/definitions/wound_animations.hpp"

namespace zombs::generator::characters {

std::vector<Character> all_characters() {
  return {player(),
          woundable(walker()),
          woundable(walker_doctor()),
          woundable(walker_surgeon()),
          woundable(walker_visitor()),
          woundable(crawler()),
          woundable(screamer()),
          woundable(brute()),
          nurse(),
          porter(),
          wife(),
          trooper(),
          view_laser(),
          corpse()};
}

std::vector<DetailPlan> three_levels(int skin_size, HairDetail near, HairDetail middling,
                                     HairDetail far) {
  return {{.skin_size = skin_size, .hair_locks = near.count, .hair_segments = near.segments},
          {.from_metres = 8,
           .skin_size = 256,
           .swell = 0.003,
           .coarseness = 2.5,
           .hair_locks = middling.count,
           .hair_segments = middling.segments},
          {.from_metres = 22,
           .skin_size = 128,
           .swell = 0.014,
           .coarseness = 5,
           .hair_locks = far.count,
           .hair_segments = far.segments}};
}

}  // namespace zombs::generator::characters
