#pragma once

#include <deque>

#include "render/scene/scenery/architecture.hpp"
#include "render/scene/scenery/surfaces.hpp"
#include "render/scene/view/sight.hpp"

namespace zombs {

struct Mark {
  Decal decal;
  Mount place;
  float size;
  float growing_seconds;
  float age_seconds = 0;
};

/// The blood and soot that stay on walls and floors. The oldest make way for new ones.
class Marks {
public:
  explicit Marks(const Architecture& building) : building_(building) {}

  /// It shrinks until it does not hang over an edge. Doors swing and furniture is not its box, so
  /// neither keeps a mark.
  void leave(Mark mark);
  /// Leaves it on the first surface along `line`, if there is one, turned by `angle`.
  void throw_along(const Line& line, Decal decal, float size, float growing_seconds,
                   float angle = 0);

  void advance(float seconds);
  void clear() { marks_.clear(); }

  /// Those in sight, as they are now.
  const SurfaceMesh& mesh(const Sight& sight);

private:
  bool lies_flat(const Mark& mark) const;

  const Architecture& building_;
  std::deque<Mark> marks_;
  SurfaceMesh mesh_;
};

}  // namespace zombs
