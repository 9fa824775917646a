#pragma once

#include "render/models/cast.hpp"
#include "render/models/props.hpp"
#include "render/models/view_weapon.hpp"
#include "render/passes.hpp"
#include "render/view/camera.hpp"

namespace zombs {

/// The world as the first player's camera shows it: everything but the HUD.
class Stage {
public:
  /// Throws BadInput for a bad file in the data folder.
  Stage(const AssetFolders& assets, const Level& level, const Rules& rules, Font& font,
        Quality quality);

  void notice(const Envelope& event, const WorldSnapshot& world);
  /// Figures and effects go by the game's time, and the camera by the viewer's.
  void advance(const Timeline& timeline, const Gaze& viewer, float game_seconds,
               float real_seconds);
  void forget();

  /// Outlines every volume that the rules collide with.
  void show_volumes(bool wanted) { shows_volumes_ = wanted; }
  void use_cel_shading(bool wanted) { is_cel_shaded_ = wanted; }

  Lens lens(float aspect) const { return camera_.lens(aspect, building_.atmosphere().view_metres); }
  void draw(const Timeline& timeline, const Mood& mood, const Viewport& output);

private:
  const Rules& rules_;
  Architecture building_;
  Camera camera_;
  Sight sight_;
  Scenery scenery_;
  ModelBatches models_;
  Cast cast_;
  Props props_;
  std::optional<ViewWeapon> weapon_;  ///< In the first person.
  Effects effects_;
  Sprites sprites_;
  Passes passes_;
  bool shows_volumes_ = false;
  bool is_cel_shaded_ = false;
};

}  // namespace zombs
