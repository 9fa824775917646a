#pragma once

#include "render/effects/effects.hpp"
#include "render/scene/models/character_renderer.hpp"
#include "render/scene/models/props.hpp"
#include "render/scene/models/view_weapon.hpp"
#include "render/scene/view/camera.hpp"
#include "render/world/passes.hpp"

namespace zombs {

/// Draws the world through the viewer's camera: everything but the HUD.
class WorldRenderer {
public:
  /// Throws BadInput for a bad file in the data folder.
  WorldRenderer(const AssetFolders& assets, const Level& level, const Rules& rules, Font& font,
                Quality quality);
  /// The same for another level, but quickly: it takes over all that `earlier` has loaded.
  WorldRenderer(const AssetFolders& assets, const Level& level, Font& font,
                WorldRenderer&& earlier);

  void on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer);
  /// Characters and effects go by the game's time, and the camera by the viewer's.
  void advance(const Timeline& timeline, const Gaze& viewer_gaze, float game_seconds,
               float real_seconds);
  void forget();

  /// Outlines every volume that the rules collide with.
  void show_volumes(bool wanted) { shows_volumes_ = wanted; }
  void use_comfort(const Comfort& comfort) { comfort_ = comfort; }
  void use_cel_shading(bool wanted) { is_cel_shaded_ = wanted; }
  void use_optimisations(Optimisations optimisations) { models_.use_optimisations(optimisations); }
  /// The textures stay as they were loaded.
  void use_quality(Quality quality);

  /// Looks through `view`, with the torch beside it, or with none through the player's camera.
  void hold_camera(const std::optional<CameraView>& view) { held_view_ = view; }

  CameraView view(float aspect) const;
  /// Returns the draw calls that it made.
  int draw(const Timeline& timeline, const ColourGrade& colour_grade, const Viewport& output);

private:
  /// Drops all that the view eases from, so that it does not glide to its next place.
  void cut_camera();
  CameraView torch() const;

  std::filesystem::path shaders_;
  const Rules& rules_;
  Architecture building_;
  Camera camera_;
  std::optional<CameraView> held_view_;
  Visibility visibility_;
  Scenery scenery_;
  ModelBatches models_;
  Impostors impostors_{models_, shaders_};
  CharacterRenderer characters_;
  Props props_;
  std::optional<ViewWeapon> weapon_;  ///< In the first person.
  Effects effects_;
  Sprites sprites_;
  DebugLines lines_;
  Passes passes_;
  PlayerId viewer_;
  Gaze viewer_gaze_;
  PowerUps power_ups_;
  Comfort comfort_;
  bool shows_volumes_ = false;
  bool is_cel_shaded_ = false;
};

}  // namespace zombs
