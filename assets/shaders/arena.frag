// An arena's panels, painted from distances rather than textures, so that they are crisp at any
// slant. Lengths are in halves of a cell. Switch: GRADED where no later pass maps the tones.
#include "frame.glsl"
#include "lights.glsl"
#include "grade.glsl"

in vec2 v_corner;
in vec3 v_light;
in vec3 v_position;
flat in vec3 v_colour;
flat in vec4 v_past_sides;
flat in vec4 v_past_corners;
flat in vec4 v_design;

out vec4 colour;  // In alpha, the distance from the eye.

const vec3 graphite = vec3(0.01, 0.012, 0.018);
const float lamp = 6.0;
const float vent = 7.0;

// How much of a pixel lies where `gap` is under `limit`. `sharpness` is pixels to a unit.
float under(float gap, float limit, float sharpness) {
  return clamp((limit - gap) * sharpness + 0.5, 0.0, 1.0);
}

float between(float gap, float low, float high, float sharpness) {
  return under(gap, high, sharpness) - under(gap, low, sharpness);
}

float sharpness_of(float gap) {
  return 1.0 / (fwidth(gap) + 1e-4);
}

// The distance to the inlay, negative inside it.
float to_inlay(vec2 at, float inlay) {
  vec2 folded = abs(at);
  float far = max(folded.x, folded.y);
  float gap = abs(max(0.866 * folded.x + 0.5 * at.y, -at.y) - 0.25) - 0.07;
  gap = inlay < 0.5 ? gap : max(far - 0.52, min(folded.x, folded.y) - 0.12);
  gap = inlay < 1.5 ? gap : abs(length(at) - 0.43) - 0.08;
  gap = inlay < 2.5 ? gap : abs(far - 0.38) - 0.08;
  gap = inlay < 3.5 ? gap : max(abs(folded.y - 0.24) - 0.11, folded.x - 0.52);
  gap = inlay < 4.5 ? gap : length(folded - 0.28) - 0.18;
  gap = inlay < 5.5 ? gap : max(folded.x - 0.62, folded.y - 0.07);
  gap = inlay < 6.5 ? gap : max(folded.x - 0.55, folded.y - 0.3);
  return inlay < 7.5 ? gap : 1.0;
}

// The distance to the nearest edge of the surface, be it convex or concave.
float to_edge() {
  vec4 to_sides = 1.0 + vec4(v_corner.x, -v_corner.x, v_corner.y, -v_corner.y);
  vec4 gaps = min(to_sides + v_past_sides, max(to_sides.xyxy, to_sides.zzww) + v_past_corners);
  return min(min(gaps.x, gaps.y), min(gaps.z, gaps.w));
}

vec3 panel_paint(vec2 sharpness, bool is_marked) {
  // No panel is quite the shade of the next, and each has a faint sheen across it.
  vec2 seams = v_design.xy;
  float chance = fract(v_design.w * (7.0 + dot(step(0.0, v_corner) * seams, vec2(11.0, 29.0))));
  vec2 within = v_corner - 0.5 * sign(v_corner) * seams;
  float depth = is_marked ? 0.93 : chance > 0.88 ? 0.72 : 0.42 + 0.12 * chance;
  vec3 paint = mix(vec3(0.52), 0.44 * v_colour, depth) * (1.0 + 0.12 * (within.x + within.y));

  vec2 to_seam = 1.0 - 0.5 * seams - abs(within);
  vec2 groove = clamp((0.011 - to_seam) * sharpness + 0.5, 0.0, 1.0) -
                clamp((-0.011 - to_seam) * sharpness + 0.5, 0.0, 1.0);
  vec2 bevel = clamp((0.03 - to_seam) * sharpness + 0.5, 0.0, 1.0) * min(0.03 * sharpness, 1.0);
  return paint * (1.0 + 0.3 * dot(bevel, sign(within))) * (1.0 - 0.9 * max(groove.x, groove.y));
}

void main() {
  vec2 sharpness = 1.0 / (fwidth(v_corner) + 1e-4);
  float inlay = v_design.z;
  bool is_marked = inlay < lamp - 0.5;
  bool is_lamp = !is_marked && inlay < vent - 0.5;
  vec3 light = panel_paint(sharpness, is_marked) * v_light;

  float gap = to_inlay(v_corner, inlay);
  float crispness = min(sharpness_of(gap), max(sharpness.x, sharpness.y));
  float slats = (abs(fract(v_corner.y * 8.0) - 0.5) - 0.25) * min(0.12 * sharpness.y, 30.0);
  slats = 0.5 + clamp(slats, -0.5, 0.5) * clamp(0.1 * sharpness.y - 1.5, 0.0, 1.0);
  vec3 ink = is_marked ? 0.9 + 0.3 * v_colour : is_lamp ? vec3(3.5) : light * (0.15 + 0.7 * slats);
  float halo = is_lamp ? max(1.0 - 3.0 * gap, 0.0) : 0.0;
  light *= 1.0 + 0.9 * halo * halo - (is_marked ? 0.0 : 0.85) * under(gap, 0.025, crispness);
  light = mix(light, ink, under(gap, 0.0, crispness));

  // A dark trim, for the glowing strip to shine against.
  float edge = to_edge();
  crispness = min(sharpness_of(edge), max(sharpness.x, sharpness.y));
  float spill = max(1.0 - 14.0 * abs(edge - 0.1), 0.0);
  light *= min(0.35 + 0.9 * edge, 1.0);
  light = mix(light, graphite + 0.2 * spill * spill * v_colour, under(edge, 0.2, crispness));
  light += (0.02 + 1.9 * v_colour * sqrt(v_colour)) * between(edge, 0.072, 0.128, crispness);

  // Added light would not show on a bright panel, so the strongest dynamic light dyes it.
  vec3 to_flash = light_places[0].xyz - v_position;
  float flash = max(1.0 - dot(to_flash, to_flash) / 3.0, 0.0);
  light *= mix(vec3(1.0), vec3(2.0, 0.3, 0.2), min(0.3 * light_colours[0].r * flash * flash, 1.0));

  float metres = distance(eye, v_position);
  light = clamp(mix(fog_colour, light, clearness(metres)), 0.0, 8.0);
#ifdef GRADED
  light = grade(light);
#endif
  colour = vec4(light, metres);
}
