#pragma once

#include "render/ui/hud/exploration.hpp"
#include "render/ui/hud/hud_context.hpp"

namespace zombs::render::ui {

/// The way that a character faces on a plan, with +X to the right and +Z down. A wall counts as
/// folded outwards, so one who climbs it faces the wall.
canvas::Point heading_of(const scene::Gaze& gaze);

/// A plan of the explored floor from above, cut through the player's layer, in a rectangle of the
/// canvas. The minimap and the floor map are each one of these.
class MapView {
public:
  struct Frame {
    canvas::Point corner{};
    canvas::Point size{};
  };

  /// `focus` is the place in the frame's middle.
  MapView(canvas::Canvas& canvas, const HudContext& context, const Exploration& explored,
          Frame frame, Vec3 focus, float units_per_metre);

  canvas::Point point_of(Vec3 place) const {
    return origin_ + canvas::Point(place.x, place.z) * scale_;
  }
  float units_per_metre() const { return scale_; }
  /// Whether a place is about as high as the player.
  bool is_level_with(Vec3 place) const;

  void draw_rooms() const;
  void draw_doors() const;
  void draw_pickups() const;
  void draw_survivors() const;
  /// At the frame's edge if it is beyond it, and with a sign if it is above or below.
  void draw_objective() const;
  void draw_player() const;

private:
  bool shows(canvas::Point point, float inset) const;
  void draw_cell(Cell cell) const;
  void draw_patch(canvas::Point min, canvas::Point max, canvas::Rgba colour) const;

  canvas::Canvas& canvas_;
  const HudContext& context_;
  const Exploration& explored_;
  Frame frame_;
  float scale_;
  canvas::Point origin_;
  int layer_;
};

// The signs on a map, which its legend draws as well.
void draw_door_sign(canvas::Canvas& canvas, const DoorStatus& door, const Rules& rules,
                    canvas::Point centre);
void draw_pickup_sign(canvas::Canvas& canvas, const ItemLook& item, canvas::Point centre);
void draw_survivor_sign(canvas::Canvas& canvas, const SurvivorLook& survivor, canvas::Point centre);
void draw_objective_sign(canvas::Canvas& canvas, canvas::Point centre);
void draw_player_sign(canvas::Canvas& canvas, canvas::Point centre, canvas::Point heading);

}  // namespace zombs::render::ui
