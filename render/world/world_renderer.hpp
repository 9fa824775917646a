#pragma once

#include "render/effects/effects.hpp"
#include "render/scene/models/character_renderer.hpp"
#include "render/scene/models/props.hpp"
#include "render/scene/models/view_weapon.hpp"
#include "render/scene/view/camera.hpp"
#include "render/scene/view/scene_camera.hpp"
#include "render/world/passes.hpp"

namespace zombs::render::world {

/// Draws the world through the viewer's camera: everything but the HUD.
class WorldRenderer {
public:
  /// Throws BadInput for a bad shader. Any other bad file is warned of, and has a stand-in.
  WorldRenderer(const assets::AssetFolders& assets, const levels::Level& level, const Rules& rules,
                canvas::Font& font, gl::Quality quality);
  /// The same for another level, but quickly: it takes over all that `earlier` has loaded.
  WorldRenderer(const assets::AssetFolders& assets, const levels::Level& level, canvas::Font& font,
                WorldRenderer&& earlier);

  void on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer);
  /// Characters and effects go by the game's time, and the camera by the viewer's.
  void advance(const scene::Timeline& timeline, const scene::Gaze& viewer_gaze, float game_seconds,
               float real_seconds);
  void forget();

  /// Outlines every volume that the rules collide with.
  void show_volumes(bool wanted) { shows_volumes_ = wanted; }
  void use_comfort(const scene::Comfort& comfort);
  void use_cel_shading(bool wanted) { is_cel_shaded_ = wanted; }
  void use_optimisations(scene::Optimisations optimisations) {
    models_.use_optimisations(optimisations);
  }
  /// The textures stay as they were loaded.
  void use_quality(gl::Quality quality);

  /// Looks through `view`, with the torch beside it, or with none through the player's camera.
  void hold_camera(const std::optional<scene::CameraView>& view) { held_view_ = view; }

  scene::CameraView view(float aspect) const;
  /// Returns the draw calls that it made.
  int draw(const scene::Timeline& timeline, const ColourGrade& colour_grade,
           const gl::Viewport& output);

private:
  /// Drops all that the view eases from, so that it does not glide to its next place.
  void cut_camera();
  scene::CameraView torch() const;
  /// Whether the picture is the inspector's, or mostly a scene's, and not the player's own.
  bool is_detached() const { return held_view_ || scene_camera_.share() > 0.5F; }
  scene::OwnBody own_body() const;

  std::filesystem::path shaders_;
  const Rules& rules_;
  scene::Architecture building_;
  scene::Camera camera_;
  scene::SceneCamera scene_camera_;
  std::optional<scene::CameraView> held_view_;
  scene::Visibility visibility_;
  scene::Scenery scenery_;
  scene::ModelBatches models_;
  scene::Impostors impostors_{models_, shaders_};
  scene::CharacterRenderer characters_;
  scene::Props props_;
  std::optional<scene::ViewWeapon> weapon_;  ///< In the first person.
  effects::Effects effects_;
  scene::Sprites sprites_;
  effects::DebugLines lines_;
  Passes passes_;
  PlayerId viewer_;
  scene::Gaze viewer_gaze_;
  std::optional<Ticks> slammed_at_;  ///< The viewer's last heavy landing.
  PowerUps power_ups_;
  scene::Comfort comfort_;
  bool shows_volumes_ = false;
  bool is_cel_shaded_ = false;
};

}  // namespace zombs::render::world
