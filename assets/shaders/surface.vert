// The level's own triangles. Switches: DEPTH, MIRRORED.
#include "frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 tint_and_gloss;
layout(location = 5) in vec2 glows;  // Steady, and flickering.

#ifndef DEPTH
out vec3 v_position;
out vec3 v_normal;
out vec3 v_tangent;
out vec2 v_uv;
out vec4 v_tint_and_gloss;
out float v_glow;
#endif

void main() {
  gl_Position = projection * vec4(position, 1.0);
#ifdef MIRRORED
  gl_ClipDistance[0] = dot(mirror_plane, vec4(position, 1.0)) - 0.02;
#endif
#ifndef DEPTH
  v_position = position;
  v_normal = normal;
  v_tangent = tangent;
  v_uv = uv;
  v_tint_and_gloss = tint_and_gloss;
  v_glow = glows.x + glows.y * flicker;
#endif
}
