#pragma once

#include <vector>

#include <glm/ext/vector_float4.hpp>

#include "render/gl/mesh.hpp"
#include "render/view/lens.hpp"

namespace zombs {

/// A soft ellipse, or a soft rectangle.
struct Sprite {
  Vec3 centre{};
  Vec3 across{};  ///< Half of one side.
  Vec3 along{};
  glm::vec4 tint{};    ///< Premultiplied: with no alpha it only adds light.
  float hardness = 0;  ///< 0 is a blur, 1 has a soft rim, and more a sharper one.
  float squareness = 0;
  float litness = 0;  ///< At 1 it shows only by the light that falls on it.
};

/// A quad from -1 to 1, for instances with these attributes.
GpuMesh make_unit_quad(Attributes instance = {});

/// This frame's transparent shapes. They are drawn together from far to near, so any mixture of
/// glows and smoke blends as it should.
class Sprites {
public:
  void begin(const Lens& lens);

  void add(const Sprite& sprite);
  /// Turns `sprite` to the camera. It is `radius` wide, and stretched by `streak` each way.
  void add_facing(Sprite sprite, float radius, Vec3 streak = {});
  void add_glow(Vec3 centre, float radius, Vec3 light);
  /// On the floor whose up is `right` x `ahead`.
  void add_shadow(Vec3 centre, Vec3 ahead, Vec3 right, float squareness);

  void draw();

private:
  Lens lens_;
  std::vector<Sprite> sprites_;
  GpuMesh quad_ = make_unit_quad({3, 3, 3, 4, 3});
};

}  // namespace zombs
