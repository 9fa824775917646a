#include <array>

#include <stb/stb_easy_font.h>

#include "assets/generator/textures/outlines.hpp"

namespace zombs::generator::textures {

Lettering::Lettering(std::string text, glm::vec2 centre, float height) {
  struct FontVertex {
    glm::vec2 position;
    glm::vec2 depth_and_colour;
  };
  using FontQuad = std::array<FontVertex, 4>;
  constexpr float capital_height = 7;
  constexpr std::size_t max_quads_per_letter = 16;

  std::vector<FontQuad> quads(text.size() * max_quads_per_letter);
  const float left = -0.5F * stb_easy_font_width(text.data());
  quads.resize(stb_easy_font_print(left, -capital_height / 2, text.data(), nullptr, quads.data(),
                                   quads.size() * sizeof(FontQuad)));
  const glm::vec2 scale = glm::vec2(1, -1) * height / capital_height;
  for (const FontQuad& quad : quads) {
    const glm::vec2 first = quad[0].position * scale;
    const glm::vec2 opposite = quad[2].position * scale;
    bars_.push_back({centre + (first + opposite) / 2.F, glm::abs(opposite - first) / 2.F});
  }
}

float Lettering::distance(glm::vec2 point) const {
  float nearest = 1;
  for (const Bar& bar : bars_)
    nearest = std::min(nearest, to_rectangle(point, bar.centre, bar.half_size));
  return nearest;
}

}  // namespace zombs::generator::textures
