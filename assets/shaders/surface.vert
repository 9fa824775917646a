// The level's own triangles.
#include "frame.glsl"
#include "lights.glsl"
#include "hand_over.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 tint_and_gloss;
layout(location = 5) in vec2 glows;  // Steady, and flickering.

void main() {
  float glow = glows.x + glows.y * flicker;
  hand_over(Vertex(position, normal, tangent, uv, tint_and_gloss, glow, 1.0));
}
