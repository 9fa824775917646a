#pragma once

#include <vector>

#include <glm/vec4.hpp>

#include "tools/generator/figures/sculpture.hpp"

namespace zombs::figures {

/// Finds what a simplified surface stands for on the full sculpture, and how that looks.
class Baker {
public:
  /// The figure must outlive it.
  explicit Baker(const Figure& figure);

  /// Linear colour, with shadow in the creases, and the finish in alpha as assets/model.hpp has it.
  glm::vec4 bake(int form, const Detail& detail, glm::vec3 position, glm::vec3 normal) const;

private:
  /// 1 in the open, falling to 0 at the bottom of a crack.
  float openness(int form, glm::vec3 position, glm::vec3 normal) const;

  const Figure& figure_;
  std::vector<Sculpture> sculptures_;
};

}  // namespace zombs::figures
