// What X-ray shows: walls as faint glass and, with the switch MODEL, the auras of what matters.
// The glass only adds light, so its panes need no order. Switch: GRADED, as in coarse.frag.
#include "frame.glsl"
#include "grade.glsl"

uniform sampler2D albedo;

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_tint_and_gloss;

out vec4 colour;  // Premultiplied.

const vec3 glass_colour = vec3(0.1, 0.5, 1.0);

// A line wherever the cells of a wall meet.
float lattice() {
  vec3 cells = v_position / cell_metres;
  vec3 off_line = abs(fract(cells + 0.5) - 0.5) / (fwidth(cells) + 0.004);
  vec3 lines = max(1.0 - off_line, 0.0) * (1.0 - abs(v_normal)) * vec3(0.4, 1.0, 0.4);
  return max(max(lines.x, lines.y), lines.z);
}

void main() {
  vec4 paint = texture(albedo, v_uv);
  float metres = distance(eye, v_position);
  float slant = 1.0 - abs(dot(normalize(v_normal), (eye - v_position) / metres));
#ifdef MODEL
  float reached = clamp(0.4 * (xray_metres - metres), 0.0, 1.0) * step(0.5, paint.a);
  vec3 light = v_tint_and_gloss.rgb * (0.06 + 0.7 * paint.g * paint.g + 2.2 * slant * slant);
#ifdef GRADED
  light = grade(light);
#endif
  colour = vec4(light, 1.0) * 0.7 * reached;
#else
  float nearness = max(1.0 - metres / view_metres, 0.0);
  float front = max(1.0 - 1.2 * (xray_metres - metres), 0.0);
  float glow = (0.13 * paint.g * paint.g + 0.04 * slant + 0.7 * lattice()) * nearness * nearness +
               4.0 * front * front * nearness;
#ifdef GRADED
  colour = vec4(sqrt(glass_colour) * (0.55 * glow * brightness), 0.0);
#else
  colour = vec4(glass_colour * (0.22 * glow), 0.0);
#endif
#endif
}
