#pragma once

#include "render/ui/hud/exploration.hpp"
#include "render/ui/hud/hud_context.hpp"

namespace zombs {

/// The way that a character faces on a plan, with +X to the right and +Z down. A wall counts as
/// folded outwards, so one who climbs it faces the wall.
Point heading_of(const Gaze& gaze);

/// A plan of the explored floor from above, cut through the player's layer, in a rectangle of the
/// canvas. The minimap and the floor map are each one of these.
class MapView {
public:
  struct Frame {
    Point corner{};
    Point size{};
  };

  /// `focus` is the place in the frame's middle.
  MapView(Canvas& canvas, const HudContext& context, const Exploration& explored, Frame frame,
          Vec3 focus, float units_per_metre);

  Point point_of(Vec3 place) const { return origin_ + Point(place.x, place.z) * scale_; }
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
  bool shows(Point point, float inset) const;
  void draw_cell(Cell cell) const;
  void draw_patch(Point min, Point max, Rgba colour) const;

  Canvas& canvas_;
  const HudContext& context_;
  const Exploration& explored_;
  Frame frame_;
  float scale_;
  Point origin_;
  int layer_;
};

// The signs on a map, which its legend draws as well.
void draw_door_sign(Canvas& canvas, const DoorStatus& door, Point centre);
void draw_pickup_sign(Canvas& canvas, Item item, Point centre);
void draw_survivor_sign(Canvas& canvas, Point centre);
void draw_objective_sign(Canvas& canvas, Point centre);
void draw_player_sign(Canvas& canvas, Point centre, Point heading);

}  // namespace zombs
