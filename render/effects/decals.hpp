#pragma once

#include <deque>

#include "render/scene/scenery/architecture.hpp"
#include "render/scene/scenery/surfaces.hpp"
#include "render/scene/view/visibility.hpp"

namespace zombs::render::effects {

struct PlacedDecal {
  scene::Decal decal;
  scene::Mount place;
  float size;
  float growing_seconds;
  float age_seconds = 0;
};

/// The blood and soot that stay on walls and floors. The oldest make way for new ones.
class Decals {
public:
  explicit Decals(const scene::Architecture& building) : building_(building) {}

  /// It shrinks until it does not hang over an edge. Doors swing and furniture is not its box, so
  /// neither keeps a mark.
  void leave(PlacedDecal mark);
  /// Leaves it on the first surface along `line`, if there is one, turned by `angle`.
  void throw_along(const levels::Line& line, scene::Decal decal, float size, float growing_seconds,
                   float angle = 0);

  void advance(float seconds);
  /// Without gore it wipes away the blood, and takes no more.
  void show_gore(bool wanted);
  void clear() { decals_.clear(); }

  /// Those in sight, as they are now.
  const scene::SurfaceMesh& mesh(const scene::Visibility& visibility);

private:
  bool lies_flat(const PlacedDecal& mark) const;

  const scene::Architecture& building_;
  std::deque<PlacedDecal> decals_;
  scene::SurfaceMesh mesh_;
  bool has_gore_ = true;
};

}  // namespace zombs::render::effects
