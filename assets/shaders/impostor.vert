// The billboards that stand in for the back of a crowd. Switch: GLASS, as in model.vert.
#include "frame.glsl"
#include "lights.glsl"
#include "vertex_output.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 tint_and_glow;
layout(location = 4) in vec4 aura_and_frost;

flat out float v_frost;
flat out float v_dissolved;

void main() {
#ifdef GLASS
  vec3 tint = aura_and_frost.rgb;
  bool is_skipped = tint == vec3(0.0);
#else
  vec3 tint = tint_and_glow.rgb;
  bool is_skipped = false;
#endif
  output_vertex(Vertex(position, normalize(normal), vec3(0.0), uv, vec4(tint, 0.0), tint_and_glow.a,
                       1.0));
  v_frost = aura_and_frost.a;
  v_dissolved = 0.0;
  if (is_skipped) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
