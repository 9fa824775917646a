#pragma once

// The panels that the HUD is made of. Each section below names the file that draws it.

#include <span>
#include <vector>

#include "render/ui/hud/exploration.hpp"
#include "render/ui/hud/hud_context.hpp"
#include "render/ui/hud/notifications.hpp"

namespace zombs::render::ui {

// kit_panels.cpp: what the player carries and his health, in Story and Horde.

/// Top left: the weapon in hand, a row of weapons for each tier, and the components.
void draw_weapons(canvas::Canvas& canvas, const HudContext& context);
/// The keys that have a place in the HUD and on the map's legend: the first three of the rules, and
/// any other that is carried or that a door of this floor needs.
std::vector<Item> keys_to_show(const HudContext& context);
/// Top right: keys, and what is used without being taken in hand.
void draw_supplies(canvas::Canvas& canvas, const HudContext& context);
/// To the left of those. `recent_health` trails the real one, to show what a blow took. An effect's
/// timer is named after the last of `doses` that has that effect.
void draw_vitals(canvas::Canvas& canvas, const HudContext& context, float recent_health,
                 std::span<const WeaponKind> doses);

// text_panels.cpp: objectives, prompts, notices and speech.

/// Its text above the minimap, and its thought and its hint to the right of that.
void draw_objective(canvas::Canvas& canvas, const HudContext& context,
                    const levels::ObjectivePlan& objective);
void draw_prompt(canvas::Canvas& canvas, const HudContext& context);
void draw_gravity_hint(canvas::Canvas& canvas, const HudContext& context);
/// Centred, and downwards from `top`.
void draw_notices(canvas::Canvas& canvas, const Notifications& notifications, float top);
void draw_paper(canvas::Canvas& canvas, const HudContext& context,
                const Notifications::Paper& paper);
/// The line that is being said, if one is, with its foot so far above the bottom.
void draw_caption(canvas::Canvas& canvas, const HudContext& context, float above_bottom);

// hold_panels.cpp: what a player sees while a zombie holds him.

/// Under the middle: the key that frees him, and how far he has got.
void draw_struggle(canvas::Canvas& canvas, const HudContext& context);

// awareness_face.cpp: how aware the zombies are of the players.

/// The room that the face takes in the bottom right corner, within the margin.
inline constexpr canvas::Point awareness_face_size{108, 124};

/// A zombie's face in the level's colour: asleep at the lowest, and howling at the highest.
void draw_awareness_face(canvas::Canvas& canvas, const HudContext& context, Awareness level);

// minimap.cpp and floor_map.cpp.

inline constexpr float minimap_side = 184;
/// Enemies show on the minimap within this.
inline constexpr float minimap_enemy_metres = 12;

/// Bottom left: what is round the player.
void draw_minimap(canvas::Canvas& canvas, const HudContext& context, const Exploration& explored);
/// Over the whole screen: all that he has explored.
void draw_floor_map(canvas::Canvas& canvas, const HudContext& context, const Exploration& explored);

// horde_panels.cpp: what Horde adds to the story's panels.

/// Along the bottom: the score, the wave, the zombies alive and the time to the next wave.
void draw_horde_tally(canvas::Canvas& canvas, const HudContext& context);
/// For a few seconds after a wave begins or ends.
void draw_wave_banner(canvas::Canvas& canvas, const HudContext& context);

// arena_panels.cpp: the panels of the first-person modes.

/// Health and heat, in the bottom corners.
void draw_gauges(canvas::Canvas& canvas, const HudContext& context, float recent_health);
/// The heat again, beside the crosshair, where the eyes are in a fight.
void draw_heat_arc(canvas::Canvas& canvas, const HudContext& context);
/// An objective with its thought and its hint, which stay up until it is met.
void draw_lesson(canvas::Canvas& canvas, const HudContext& context,
                 const levels::ObjectivePlan& objective);
void draw_match_score(canvas::Canvas& canvas, const HudContext& context);
void draw_kill_feed(canvas::Canvas& canvas, const HudContext& context);
void draw_own_kill(canvas::Canvas& canvas, const HudContext& context);
void draw_own_death(canvas::Canvas& canvas, const HudContext& context);

// crosshairs.cpp: what is drawn at and round the point of aim.

void draw_crosshair(canvas::Canvas& canvas, canvas::Point centre, settings::Crosshair crosshair);
/// White for a hit, yellow and ringed for the head, red for a kill.
void draw_hit_marks(canvas::Canvas& canvas, canvas::Point centre, const HudContext& context);
/// Arcs on the sides that blows came from. Ahead is up.
void draw_wounds(canvas::Canvas& canvas, const HudContext& context);

// world_markers.cpp: the panels that point into the world.

/// Where a place in the world shows on the canvas. Behind the camera there is no such point.
std::optional<canvas::Point> point_of(Vec3 place, const scene::CameraView& view,
                                      const canvas::Canvas& canvas);

void draw_marker(canvas::Canvas& canvas, const HudContext& context,
                 const levels::ObjectivePlan& objective);
/// Over each ally and follower whom a zombie holds, or at the edge of the screen on that side.
void draw_held_friends(canvas::Canvas& canvas, const HudContext& context);
/// Where each hook would land the player.
void draw_landings(canvas::Canvas& canvas, const HudContext& context, float opacity);
/// A small room in the colours of the surfaces that are under, over, beside and ahead of him.
void draw_compass(canvas::Canvas& canvas, const HudContext& context, canvas::Point centre,
                  float brightness);

}  // namespace zombs::render::ui
