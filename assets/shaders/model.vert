// Instances of one part of a model, each between two keyframes of two clips. Switch: GLASS
// for their auras, in place of their tints.
#include "frame.glsl"
#include "lights.glsl"
#include "vertex_output.glsl"
#include "keyframes.glsl"

layout(location = 6) in vec4 tint_and_glow;
layout(location = 7) in vec4 aura_and_frost;

uniform float skipped_share;  // An instance with this share of the torch is left out.

flat out float v_frost;
flat out float v_dissolved;
out float v_blood;

void main() {
  choose_source();
  add_frame(frames.x, (1.0 - blend.z) * (1.0 - blend.x));
  add_frame(frames.y, (1.0 - blend.z) * blend.x);
  if (blend.z > 0.0) {
    add_frame(frames.z, blend.z * (1.0 - blend.y));
    add_frame(frames.w, blend.z * blend.y);
  }
#ifdef GLASS
  vec3 tint = aura_and_frost.rgb;
  bool is_skipped = tint == vec3(0.0);
#else
  vec3 tint = tint_and_glow.rgb;
  bool is_skipped = blend.w == skipped_share;
#endif
  output_vertex(Vertex(vec4(position, 1.0) * placement, normalize(vec4(normal, 0.0) * placement),
                       vec3(0.0), marks.xy, vec4(tint, 1.0), tint_and_glow.a, blend.w));
  v_blood = blood;
  v_frost = aura_and_frost.a;
  v_dissolved = left_out.y;
  if (is_skipped) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
