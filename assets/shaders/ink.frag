// Cel shading's outlines. Across a flat surface the depth buffer changes at an even rate, so they
// lie wherever that rate jumps: round things, and along their creases.
#include "frame.glsl"

uniform sampler2D scene_depth;

in vec2 v_uv;
out vec4 colour;  // Premultiplied.

float nearness_at(vec2 offset) {
  return 1.0 - textureLod(scene_depth, v_uv + offset, 0.0).r;
}

void main() {
  vec2 nib = pixel_size * max(round(0.0022 / pixel_size.y), 1.0);
  float here = nearness_at(vec2(0.0));
  vec2 before = vec2(nearness_at(vec2(-nib.x, 0.0)), nearness_at(vec2(0.0, -nib.y)));
  vec2 after = vec2(nearness_at(vec2(nib.x, 0.0)), nearness_at(vec2(0.0, nib.y)));
  float bend = length(before + after - 2.0 * here) / (here * nib.y + 1e-9);
  // Far things are too small for lines, which would blot them out.
  float closeness = smoothstep(0.02, 0.08, here / near_metres);
  colour = vec4(0.0, 0.0, 0.0, 0.96 * smoothstep(1.2, 3.0, bend) * closeness);
}
