#pragma once

#include <vector>

#include <glm/vec4.hpp>

#include "assets/generator/characters/sculpture.hpp"

namespace zombs::characters {

/// Finds what a simplified surface stands for on the full sculpture, and how that looks.
class Baker {
public:
  /// The character must outlive it.
  explicit Baker(const Character& character);

  /// Linear colour, with shadow in the creases, and the finish in alpha as assets/loaders/model.hpp
  /// has it.
  glm::vec4 bake(int form, const Detail& detail, glm::vec3 position, glm::vec3 normal) const;

private:
  /// 1 in the open, falling to 0 at the bottom of a crack.
  float openness(int form, glm::vec3 position, glm::vec3 normal) const;

  const Character& character_;
  std::vector<Sculpture> sculptures_;
};

}  // namespace zombs::characters
