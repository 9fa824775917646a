#include <cmath>

#include "render/canvas/sketch.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

// The face is drawn from -50 to 50, with its eyes just above the middle.

struct Expression {
  std::array<float, 2> eyes;  ///< How far the left and the right one are open, from 0 to 1.
  float scowl;                ///< How far the brows sink towards the nose.
  float gape;                 ///< How far the jaw hangs.
  float tilt;
  float glance;  ///< How far the eyes wander.
  float tremble;
};

constexpr std::array<Expression, 6> expressions{{
    {{0, 0}, -2, 1.5F, 0.2F, 0, 0},
    {{0, 0.55F}, -1, 3, 0.1F, 1.5F, 0},
    {{0.55F, 0.6F}, 2, 4.5F, -0.07F, 3, 0},
    {{1, 1.05F}, 0, 9, 0, 0, 0},
    {{0.9F, 0.9F}, 8, 13, 0, 0, 0.4F},
    {{1.05F, 1.1F}, 11, 23, -0.06F, 0, 1.3F},
}};

/// Each is lighter than the last, and none differs from another by red against green.
constexpr std::array<Vec3, 6> safe_awareness_colours{{{0.22F, 0.36F, 0.85F},
                                                      {0.32F, 0.55F, 0.92F},
                                                      {0.62F, 0.68F, 0.76F},
                                                      {0.86F, 0.77F, 0.42F},
                                                      {1, 0.9F, 0.15F},
                                                      {1, 1, 1}}};

constexpr canvas::Rgba cavity{0.02F, 0.015F, 0.02F, 1};

canvas::Rgba shaded(canvas::Rgba skin, float light) {
  return {Vec3(skin) * light, 1};
}

void sketch_head(const canvas::Sketch& pen, const Expression& expression, canvas::Rgba skin) {
  const float chin = 36 + 0.62F * expression.gape;
  pen.blob({{-33, -11}, {-25, -12}, {-24, 9}, {-31, 5}}, shaded(skin, 0.6F));
  pen.blob({{32, -3}, {28, -5}, {25, -12}, {24, 9}, {31, 5}}, shaded(skin, 0.6F));
  pen.blob({{-24, 0}, {24, 0}, {21, chin - 10}, {10, chin}, {-10, chin}, {-21, chin - 10}},
           shaded(skin, 0.78F));
  pen.blob({{-14, -44},
            {14, -44},
            {29, -32},
            {28, -8},
            {28, 6},
            {17, 11},
            {15, 21},
            {-15, 21},
            {-17, 11},
            {-28, 6},
            {-28, -8},
            {-29, -32}},
           skin);
  for (const float side : {-1.0F, 1.0F}) {
    pen.blob({{24 * side, 6}, {15 * side, 9}, {16 * side, 26}, {20 * side, 16}},
             shaded(skin, 0.35F));
    pen.shape({{0.9F * side, 0}, {5 * side, 9}, {0.9F * side, 8}}, cavity);
  }
  // The skull is broken open on one side, and stitched on the other.
  pen.shape({{5, -45},
             {22, -43},
             {29, -33},
             {29, -24},
             {23, -29},
             {19, -26},
             {16, -33},
             {10, -33},
             {10, -39}},
            shaded(skin, 0.25F));
  pen.line({{10, -33}, {6, -29}, {7, -24}}, 1.2F, shaded(skin, 0.25F));
  pen.line({{-22, -26}, {-8, -36}}, 1.2F, shaded(skin, 0.25F));
  for (const canvas::Point knot :
       {canvas::Point(-19, -28.1F), canvas::Point(-15, -31), canvas::Point(-11, -33.9F)}) {
    pen.line({knot - canvas::Point(1.6F, 2.3F), knot + canvas::Point(1.6F, 2.3F)}, 1.1F,
             shaded(skin, 0.25F));
  }
}

void sketch_eye(const canvas::Sketch& pen, const Expression& expression, float side, float seconds,
                canvas::Rgba skin) {
  const float open = expression.eyes[side < 0 ? 0 : 1];
  const canvas::Point centre{12.5F * side, -7};
  pen.blob({{2.5F * side, -17}, {22 * side, -19}, {25 * side, -3}, {14 * side, 4}, {4 * side, -1}},
           open > 0 ? cavity : shaded(skin, 0.45F));
  if (open > 0) {
    pen.oval(centre, {5.6F, 5 * open}, glm::mix(skin, canvas::colours::bone, 0.85F));
    pen.oval(centre + canvas::Point(expression.glance * std::sin(1.4F * seconds), 0), {1.5F, 1.5F},
             cavity);
  } else {
    pen.line({centre + canvas::Point(-7, 0), centre + canvas::Point(-3, 3),
              centre + canvas::Point(3, 3), centre + canvas::Point(7, 0)},
             2, cavity);
  }
  const canvas::Point inner{1.5F * side, -17 + expression.scowl};
  const canvas::Point outer{23 * side, -17 - 0.3F * expression.scowl};
  pen.shape({{inner.x, -21}, {outer.x, -21}, outer, inner}, skin);
  pen.line({inner + canvas::Point(1.5F * side, 0), outer}, 2, shaded(skin, 0.2F));
}

void sketch_mouth(const canvas::Sketch& pen, const Expression& expression, canvas::Rgba skin) {
  constexpr float top = 16;
  const float bottom = top + 2 + expression.gape;
  const float half = 12 + 0.12F * expression.gape;
  pen.blob({{-half, top},
            {-5, top - 1},
            {5, top - 1},
            {half, top + 1},
            {half + 1, bottom},
            {4, bottom + 1},
            {-4, bottom + 1},
            {-half - 1, bottom - 1}},
           cavity);
  const canvas::Rgba enamel = glm::mix(skin, canvas::colours::bone, 0.8F);
  const float length = std::min(0.5F * expression.gape, 5.0F);
  // Each is a tooth's place and its size. Some are missing.
  for (const canvas::Point tooth : {canvas::Point(-8.5F, 1), canvas::Point(-4.2F, 0.7F),
                                    canvas::Point(0, 0.9F), canvas::Point(8.2F, 1.1F)}) {
    const float tip = top + 0.5F + length * tooth.y;
    pen.shape({{tooth.x - 1.7F, top},
               {tooth.x + 1.7F, top},
               {tooth.x + 1, tip},
               {tooth.x - 1, tip + 0.5F}},
              enamel);
  }
  for (const canvas::Point tooth :
       {canvas::Point(-6, 0.8F), canvas::Point(2, 0.6F), canvas::Point(6, 0.85F)}) {
    const float tip = bottom - 0.5F - length * tooth.y;
    pen.shape({{tooth.x - 1.6F, bottom},
               {tooth.x + 1.6F, bottom},
               {tooth.x + 0.9F, tip},
               {tooth.x - 0.9F, tip}},
              enamel);
  }
}

/// One segment for each level, so that the colour is not the only sign of it.
void draw_level_ring(canvas::Canvas& canvas, canvas::Point centre, float radius, std::size_t level,
                     canvas::Rgba colour) {
  constexpr float first = 0.68F * levels::pi;
  constexpr float span = 1.64F * levels::pi / expressions.size();
  for (std::size_t segment = 0; segment < expressions.size(); ++segment) {
    const float from = first + span * segment;
    canvas.arc(centre, radius, from + 0.06F, from + span - 0.06F, 3,
               segment <= level ? colour : canvas::Rgba(0.22F, 0.24F, 0.25F, 0.8F));
  }
}

}  // namespace

void draw_awareness_face(canvas::Canvas& canvas, const HudContext& context, Awareness level) {
  const auto index = static_cast<std::size_t>(level);
  const Expression& expression = expressions[index];
  const bool is_safe = context.settings.colour_blind_safe;
  const canvas::Rgba skin{
      is_safe ? safe_awareness_colours[index] : context.rules.awareness.at(level).colour, 1};
  const float radius = awareness_face_size.x / 2;
  const canvas::Point centre = canvas.size() - hud_margin - awareness_face_size + radius;
  const float seconds = context.timeline.seconds();
  canvas::Sketch{canvas, centre}.oval({}, canvas::Point(radius), canvas::colours::shade);
  draw_level_ring(canvas, centre, radius - 2, index, skin);

  const float tremble = context.settings.comfort.shake ? expression.tremble : 0;
  const canvas::Point shake =
      tremble * canvas::Point(std::sin(41 * seconds), std::sin(53 * seconds));
  const canvas::Sketch pen{canvas, centre + shake + canvas::Point(0, 1), 0.95F,
                           expression.tilt + 0.03F * std::sin(seconds)};
  sketch_head(pen, expression, skin);
  for (const float side : {-1.0F, 1.0F}) sketch_eye(pen, expression, side, seconds, skin);
  sketch_mouth(pen, expression, skin);
  const std::string number = is_safe ? std::to_string(index + 1) + ' ' : "";
  canvas.text(number + in_capitals(std::string(name_of(level))),
              {centre.x, canvas.size().y - hud_margin},
              {14, is_safe ? canvas::colours::bone : skin, canvas::Face::bold,
               canvas::Align::centre, 0.1F});
}

}  // namespace zombs::render::ui
