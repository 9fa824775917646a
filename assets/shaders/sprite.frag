// Switches: CLOUDS if any sprite is one; GRADED where no later pass maps the tones.
#include "frame.glsl"
#include "grade.glsl"

in vec2 v_corner;
flat in vec4 v_tint;
flat in vec3 v_shape;

out vec4 colour;  // Premultiplied: with no alpha it only adds light.

// `inside` falls from 1 in the middle to 0 at the rim.
vec4 plain_shape(float inside) {
  float cover = mix(inside * inside * inside, min(inside * 3.0 * max(v_shape.x, 1.0), 1.0),
                    min(v_shape.x, 1.0));
  cover *= clamp(6.0 * (1.0 - v_shape.z) / (inside + 1e-4) - 5.0, 0.0, 1.0);
#ifdef GRADED
  // Light is added to colours that are graded already, so the faintest must count for less.
  vec3 light = v_tint.rgb * cover * brightness;
  return vec4(mix(light / (0.4 + light), grade(v_tint.rgb) * cover, v_tint.a),
              v_tint.a * cover * (0.6 + 0.4 * v_tint.a * cover));
#else
  return v_tint * cover;
#endif
}

#ifdef CLOUDS
uniform sampler2D noise;  // Two channels of swirls, and one of billows.
uniform sampler2D scene_depth;

in vec2 v_noise_at;
flat in vec4 v_cloud;

// Dull red, orange, yellow, then white.
vec3 incandescence(float heat) {
  float cube = heat * heat * heat;
  return vec3(2.6 * heat * heat, 0.62 * cube, 0.05 * cube * cube);
}

float metres_before_scene() {
  float depth = texelFetch(scene_depth, ivec2(gl_FragCoord.xy), 0).r;
  return near_metres * view_metres / mix(view_metres, near_metres, depth) - 1.0 / gl_FragCoord.w;
}

// Noise eats into it from the rim, and more deeply as it ages.
vec4 cloud_shape(float inside) {
  float age = v_cloud.w;
  // A hollow one is a ring, with a rim on both sides.
  if (v_shape.z > 0.0) inside = max(1.0 - abs(2.0 * inside / (1.0 - v_shape.z) - 1.0), 0.0);
  vec2 swirl = texture(noise, v_noise_at + vec2(0.11, 0.23) * age).rg - 0.5;
  float billow = texture(noise, 1.5 * v_noise_at + (0.1 + 0.12 * v_cloud.y) * swirl).b;
  float density = inside - v_cloud.x * (1.0 - billow) * (0.75 + 0.6 * age);
  float cover = smoothstep(0.0, mix(1.0, 0.2, v_shape.x), density) *
                clamp(metres_before_scene() * v_cloud.z, 0.0, 1.0);
  float opacity = v_tint.a * cover;
  // Smoke is lighter on its bulges and on top, and fire is hottest where it is thickest.
  vec3 light = v_tint.rgb / (v_tint.a + 1e-4) * (0.45 + 0.9 * billow + 0.25 * v_corner.y) +
               incandescence(v_cloud.y * (0.45 + max(density, 0.0)));
  // Flames let more through than smoke does, so they brighten where they overlap.
  float flame = min(v_cloud.y, 1.0);
#ifdef GRADED
  // Only a little, as graded colours that add up clip to a flat lemon.
  return vec4(grade(light), 1.0 - 0.14 * flame) * opacity * (1.5 - 0.5 * opacity);
#else
  return vec4(light, 1.0 - 0.3 * flame) * opacity;
#endif
}
#endif

void main() {
  vec2 squares = v_corner * v_corner;
  float inside = max(1.0 - mix(squares.x + squares.y, dot(squares, squares), v_shape.y), 0.0);
#ifdef CLOUDS
  colour = v_cloud.x > 0.0 ? cloud_shape(inside) : plain_shape(inside);
#else
  colour = plain_shape(inside);
#endif
}
