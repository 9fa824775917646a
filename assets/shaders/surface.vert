// The level's own triangles. Switches: GLASS keeps only what X-ray sees through, and UNGLAZED only
// the rest.
#include "frame.glsl"
#include "lights.glsl"
#include "vertex_output.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 tint_and_gloss;
layout(location = 5) in vec2 glows;  // Steady, and flickering.

// Above 0 for what X-ray reaches, unless it is a floor or a ceiling.
float glassiness() {
  float off_layer = abs(fract(position.y / cell_metres + 0.5) - 0.5) * cell_metres;
  return abs(normal.y) > 0.99 && off_layer < 0.03 ? -1.0 : xray_metres - distance(position, eye);
}

void main() {
  float glow = glows.x + glows.y * flicker;
  output_vertex(Vertex(position, normal, tangent, uv, tint_and_gloss, glow, 1.0));
#if defined(GLASS)
  gl_ClipDistance[0] = glassiness();
#elif defined(UNGLAZED)
  gl_ClipDistance[0] = -glassiness();
#endif
}
