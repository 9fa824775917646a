#pragma once

#include <string>
#include <vector>

#include <glm/vec2.hpp>

namespace zombs {

/// A line of block capitals, as a flat shape.
class Lettering {
public:
  Lettering(std::string text, glm::vec2 centre, float height);

  /// The signed distance to the ink.
  float distance(glm::vec2 point) const;

private:
  struct Bar {
    glm::vec2 centre;
    glm::vec2 half_size;
  };

  std::vector<Bar> bars_;
};

}  // namespace zombs
