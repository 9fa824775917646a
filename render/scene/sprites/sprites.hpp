#pragma once

#include <vector>

#include <glm/ext/vector_float4.hpp>

#include "render/gl/mesh.hpp"
#include "render/gl/texture.hpp"
#include "render/scene/view/camera_view.hpp"

namespace zombs::render::scene {

/// What makes a sprite a puff of smoke, foam or fire. A cloud fades where it meets the scene.
struct Cloud {
  float raggedness = 0;  ///< How deeply noise eats into it, up to 1. At 0 it is no cloud.
  float heat = 0;        ///< It glows red at 0.4, yellow at 1 and white at 1.6.
  float seed = 0;        ///< From 0 to 1, as is its age.
  float age = 0;
};

/// A soft ellipse, or a soft rectangle.
struct Sprite {
  Vec3 centre{};
  Vec3 across{};  ///< Half of one side.
  Vec3 along{};
  glm::vec4 tint{};    ///< Premultiplied: with no alpha it only adds light.
  float hardness = 0;  ///< 0 is a blur, 1 has a soft rim, and more a sharper one.
  float squareness = 0;
  float litness = 0;     ///< At 1 it shows only by the light that falls on it.
  float hollowness = 0;  ///< The part of its area that is a hole.
  Cloud cloud;
};

/// A quad from -1 to 1, for instances with these attributes.
gl::GpuMesh make_unit_quad(gl::Attributes instance = {});

/// This frame's transparent shapes. They are drawn together from far to near, so any mixture of
/// glows and smoke blends as it should.
class Sprites {
public:
  Sprites();

  void begin(const CameraView& view);

  void add(const Sprite& sprite);
  /// Turns `sprite` to the camera. It is `radius` wide, and stretched by `streak` each way.
  void add_facing(Sprite sprite, float radius, Vec3 streak = {});
  void add_glow(Vec3 centre, float radius, Vec3 light);
  /// Lays `sprite` on a surface. However wide it is, it goes under all that is in the air.
  void add_lying(Sprite sprite, float radius, Axis up);
  /// On the floor whose up is `right` x `ahead`.
  void add_shadow(Vec3 centre, Vec3 ahead, Vec3 right, float squareness);

  bool has_clouds() const { return has_clouds_; }

  // Between these two, something else that is transparent can be drawn in its turn. Each
  // returns the draw calls that it made.
  int draw_beyond(float metres);
  int draw_the_rest();

private:
  int draw(std::span<const Sprite> sprites);

  CameraView view_;
  std::vector<Sprite> lying_;
  std::vector<Sprite> airborne_;
  std::size_t drawn_ = 0;  ///< Of the airborne.
  bool has_clouds_ = false;
  gl::Texture noise_;
  gl::GpuMesh quad_ = make_unit_quad({3, 3, 3, 4, 4, 4});
};

}  // namespace zombs::render::scene
