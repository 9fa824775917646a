#pragma once

#include <vector>

#include "levels/geometry/space.hpp"

namespace zombs::render::effects {

/// A short-lived point light. It casts no shadows.
struct DynamicLight {
  Vec3 position{};
  Vec3 light{};
  float reach = 1;
};

class DynamicLights {
public:
  /// One that dies away at `fading_rate`.
  void flash(const DynamicLight& source, float fading_rate);
  /// One that lasts until the next `advance`.
  void shine(const DynamicLight& source) { steady_.push_back(source); }

  void advance(float seconds);
  void clear();

  /// At most `count`, those first that matter most at `eye`. For want of shadows, one that
  /// something in `space` hides from there is dimmed.
  std::vector<DynamicLight> strongest(std::size_t count, Vec3 eye,
                                      const levels::Space& space) const;

private:
  struct Flash {
    DynamicLight source;
    float fading_rate;
  };

  std::vector<Flash> flashes_;
  std::vector<DynamicLight> steady_;
};

/// How bright a fire is at a moment: about 1, and never so unsteady that it strobes.
float wavering_at(float seconds);

}  // namespace zombs::render::effects
