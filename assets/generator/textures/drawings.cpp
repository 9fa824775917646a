#include <cmath>
#include <initializer_list>

#include "assets/generator/textures/layers.hpp"
#include "assets/generator/textures/outlines.hpp"
#include "assets/generator/textures/painters.hpp"

namespace zombs::generator::textures {
namespace {

constexpr glm::vec3 red_crayon{0.42F, 0.02F, 0.015F};
constexpr glm::vec3 blue_crayon{0.03F, 0.1F, 0.4F};
constexpr glm::vec3 green_crayon{0.05F, 0.24F, 0.05F};
constexpr glm::vec3 yellow_crayon{0.65F, 0.42F, 0.02F};
constexpr glm::vec3 black_crayon{0.02F};

/// One texel of a sheet of paper, under an unsteady hand.
class Drawing {
public:
  Drawing(const TexturePoint& at, int seed)
      : at_(at),
        point_(at.metres +
               0.05F * (glm::vec2(at.noise(0.14F, 2, seed), at.noise(0.14F, 2, seed + 1)) - 0.5F)),
        pressure_(0.72F + 0.28F * at.grain(seed)) {
    texel_.stain(rust_tint, 0.5F * ramp(0.5F, 0.85F, at.noise(0.3F, 3, seed + 2)));
  }

  void line(glm::vec3 crayon, std::initializer_list<glm::vec2> path) {
    for (const glm::vec2* to = path.begin() + 1; to != path.end(); ++to) {
      rub(crayon, to_stroke(point_, to[-1], *to, 0.008F));
    }
  }

  void ring(glm::vec3 crayon, glm::vec2 centre, glm::vec2 radii) {
    rub(crayon, std::abs(to_oval(point_, centre, radii)) - 0.008F);
  }

  void scribble(glm::vec3 crayon, glm::vec2 centre, glm::vec2 radii) {
    const float strokes = std::sin((point_.x + 0.6F * point_.y) * 210);
    rub(crayon, std::max(to_oval(point_, centre, radii), 0.006F * (strokes - 0.55F)));
  }

  void write(glm::vec3 crayon, const Lettering& words) {
    rub(crayon, words.distance(point_) - 0.002F);
  }

  void person(glm::vec3 crayon, glm::vec2 feet, float height) {
    const auto at = [&](float x, float y) { return feet + glm::vec2(x, y) * height; };
    ring(crayon, at(0, 0.85F), glm::vec2(0.15F * height));
    line(crayon, {at(-0.16F, 0), at(0, 0.33F), at(0, 0.7F), at(0, 0.33F), at(0.16F, 0)});
    line(crayon, {at(-0.3F, 0.42F), at(0, 0.6F), at(0.3F, 0.42F)});
  }

  /// Cut to size, and taped at the top.
  Texel finished() const {
    Texel texel = texel_;
    texel.alpha = inside(to_rectangle(at_.metres, glm::vec2(0.5F), {0.45F, 0.37F}));
    const glm::vec2 mirrored(std::abs(at_.metres.x - 0.5F), at_.metres.y);
    texel.cover({{0.45F, 0.36F, 0.18F}, 1},
                0.7F * inside(to_rectangle(seen_from(mirrored, {0.4F, 0.86F}, -0.6F), {0, 0},
                                           {0.065F, 0.022F})));
    return texel;
  }

private:
  void rub(glm::vec3 crayon, float distance) {
    texel_.cover({crayon, 1}, pressure_ * inside(distance));
  }

  TexturePoint at_;
  glm::vec2 point_;
  float pressure_;
  Texel texel_{{0.66F, 0.64F, 0.55F}, 1};
};

}  // namespace

Texel paint_drawing_of_home(const TexturePoint& at, int seed) {
  Drawing drawing(at, seed);
  drawing.scribble(green_crayon, {0.5F, 0.19F}, {0.44F, 0.04F});
  drawing.scribble(yellow_crayon, {0.8F, 0.73F}, glm::vec2(0.085F));
  drawing.scribble(blue_crayon, {0.4F, 0.8F}, {0.25F, 0.03F});
  drawing.line(red_crayon,
               {{0.12F, 0.22F}, {0.12F, 0.5F}, {0.27F, 0.68F}, {0.42F, 0.5F}, {0.12F, 0.5F}});
  drawing.line(red_crayon, {{0.42F, 0.5F}, {0.42F, 0.22F}});
  drawing.line(blue_crayon, {{0.23F, 0.22F}, {0.23F, 0.37F}, {0.31F, 0.37F}, {0.31F, 0.22F}});
  drawing.person(blue_crayon, {0.56F, 0.22F}, 0.33F);
  drawing.person(red_crayon, {0.7F, 0.22F}, 0.2F);
  drawing.person(black_crayon, {0.83F, 0.22F}, 0.33F);
  drawing.scribble(black_crayon, {0.83F, 0.47F}, {0.07F, 0.11F});
  return drawing.finished();
}

Texel paint_drawing_of_the_sick(const TexturePoint& at, int seed) {
  static const Lettering words("DONT LET THEM IN", {0.5F, 0.78F}, 0.058F);
  Drawing drawing(at, seed);
  drawing.scribble(red_crayon, {0.45F, 0.2F}, {0.33F, 0.045F});
  for (const glm::vec2 character : {glm::vec2(0.22F, 0.42F), {0.48F, 0.5F}, {0.75F, 0.38F}}) {
    drawing.person(black_crayon, {character.x, 0.2F}, character.y);
    drawing.scribble(green_crayon, {character.x, 0.2F + 0.86F * character.y},
                     glm::vec2(0.13F * character.y));
    drawing.scribble(red_crayon, {character.x, 0.2F + 0.68F * character.y}, {0.04F, 0.07F});
  }
  drawing.write(red_crayon, words);
  return drawing.finished();
}

Texel paint_drawing_of_rescue(const TexturePoint& at, int seed) {
  static const Lettering words("THE NICE LADY", {0.5F, 0.19F}, 0.055F);
  Drawing drawing(at, seed);
  drawing.scribble(yellow_crayon, {0.68F, 0.69F}, {0.11F, 0.06F});
  drawing.ring(blue_crayon, {0.68F, 0.69F}, {0.11F, 0.06F});
  drawing.line(blue_crayon, {{0.79F, 0.7F}, {0.9F, 0.72F}, {0.9F, 0.77F}});
  drawing.line(black_crayon,
               {{0.5F, 0.8F}, {0.68F, 0.8F}, {0.68F, 0.75F}, {0.68F, 0.8F}, {0.84F, 0.82F}});
  drawing.scribble(red_crayon, {0.25F, 0.47F}, {0.06F, 0.1F});
  drawing.person(red_crayon, {0.25F, 0.28F}, 0.44F);
  drawing.person(blue_crayon, {0.45F, 0.28F}, 0.25F);
  drawing.person(green_crayon, {0.6F, 0.28F}, 0.22F);
  drawing.person(blue_crayon, {0.73F, 0.28F}, 0.19F);
  drawing.write(blue_crayon, words);
  return drawing.finished();
}

}  // namespace zombs::generator::textures
