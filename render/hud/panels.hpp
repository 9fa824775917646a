#pragma once

// The pieces of the HUD. Each draws from what it is given, and remembers nothing.

#include "levels/level.hpp"
#include "render/hud/canvas.hpp"
#include "render/input/bindings.hpp"
#include "render/view/gaze.hpp"
#include "render/view/lens.hpp"

namespace zombs {

namespace inks {
inline constexpr Ink bone{0.92F, 0.9F, 0.84F, 1};
inline constexpr Ink dim{0.62F, 0.65F, 0.64F, 1};
inline constexpr Ink thought{0.5F, 0.74F, 1, 1};
inline constexpr Ink hint{1, 0.87F, 0.33F, 1};
inline constexpr Ink blood{0.8F, 0.11F, 0.09F, 1};
inline constexpr Ink shade{0, 0, 0, 0.55F};
}  // namespace inks

/// The game as the first player has it.
struct Situation {
  const Level& level;
  const Rules& rules;
  const WorldSnapshot& world;
  const Figure& figure;
  const PlayerStatus& status;
  std::span<const Binding> bindings;
  Gaze gaze;
  Lens lens;
};

/// Where a place in the world shows on the canvas. Behind the lens there is no such point.
std::optional<Point> point_of(Vec3 place, const Lens& lens, const Canvas& canvas);

void draw_weapons(Canvas& canvas, const Situation& now);
/// `recent_health` trails the real one, to show what a blow took.
void draw_vitals(Canvas& canvas, const Situation& now, float recent_health);
void draw_objective(Canvas& canvas, const ObjectivePlan& objective, float age_seconds);
void draw_marker(Canvas& canvas, const Situation& now, const ObjectivePlan& objective);
void draw_crosshair(Canvas& canvas, Point centre, float hit);
void draw_prompt(Canvas& canvas, const Situation& now);

// These have the screen to themselves.
void draw_title(Canvas& canvas, std::string_view name, float opacity);
void draw_pause(Canvas& canvas, std::span<const Binding> bindings, bool can_restart);
void draw_ending(Canvas& canvas, Outcome outcome, std::string_view ending, bool can_restart);

/// A key's name in a box that starts at `corner`. Returns the width.
float draw_key_cap(Canvas& canvas, std::string_view label, Point corner);

}  // namespace zombs
