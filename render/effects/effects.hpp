#pragma once

#include <deque>

#include "render/effects/particles.hpp"
#include "render/scenery/architecture.hpp"
#include "render/scenery/surfaces.hpp"
#include "render/view/sight.hpp"
#include "render/view/timeline.hpp"

namespace zombs {

/// The one moving light besides the torch.
struct Flash {
  Vec3 position{};
  float power = 0;
};

/// What events leave to be seen: bolts, sparks, blood, and the marks that stay on walls.
class Effects {
public:
  explicit Effects(const Architecture& building) : building_(building) {}

  void notice(const Envelope& event, const WorldSnapshot& world);
  void advance(float seconds);
  void forget();

  /// With a `muzzle`, the first player's bolts seem to come from there and not from his eyes.
  void show(const Timeline& timeline, const Sight& sight, const Rules& rules,
            std::optional<Vec3> muzzle, Sprites& sprites);
  const SurfaceMesh& marks() const { return marks_mesh_; }
  const Flash& flash() const { return flash_; }

private:
  struct Mark {
    Decal decal;
    Mount place;
    float size;
    float growing_seconds;
    float age_seconds = 0;
  };

  void notice_hit(const Hit& hit, const WorldSnapshot& world, Chance& chance);
  void notice_trooper(const Envelope& event, const Figure& trooper, Chance& chance);
  bool is_trooper(Address id) const {
    return id.kind() == Kind::player && is_arena(building_.level().plan().mode);
  }
  void show_bolt(Vec3 tail, Vec3 head, const Sight& sight, Sprites& sprites) const;
  void leave(const Mark& mark);

  const Architecture& building_;
  Particles particles_;
  std::deque<Mark> marks_;
  SurfaceMesh marks_mesh_;
  Flash flash_;
};

/// How bright the flickering lamps are at a moment, from 0 to 1. They share one failing circuit.
float flicker_at(float seconds);

/// The glow of the air round each lamp.
void show_haloes(const Architecture& building, const Sight& sight, float flicker, Sprites& sprites);

}  // namespace zombs
