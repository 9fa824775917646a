// All that is blurred, at a fraction of the resolution: light scattered by the air, and bloom.
#include "frame.glsl"
#include "lights.glsl"
#include "grade.glsl"

uniform sampler2D scene;  // With mipmaps; the distance from the eye is in alpha.

in vec2 v_uv;
out vec4 colour;

const int steps = 12;

vec3 scattered_light() {
  vec4 far = unprojection * vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
  vec3 ray = normalize(far.xyz / far.w - eye);
  float depth = min(textureLod(scene, v_uv, 1.0).a, 40.0);
  float jitter = dither();
  vec3 sum = vec3(0.0);
  for (int i = 0; i < steps; ++i) {
    // The steps crowd towards the eye, where the beam is.
    float part = (float(i) + jitter) / float(steps);
    float metres = part * sqrt(part) * depth;
    vec3 point = eye + ray * metres;
    vec4 projected = torch_projection * vec4(point, 1.0);
    float torch = torch_beam(projected) * torch_reaches(projected) * torch_strength(point);
    sum += (lamps_at(point).colour + 0.22 * torch * torch_colour) * clearness(metres) * sqrt(part);
  }
  return sum * 1.5 * depth / float(steps) * 0.04 * fog_density;
}

vec3 bloom() {
  vec2 texel = 1.0 / vec2(textureSize(scene, 0));
  vec3 sum = vec3(0.0);
  for (int level = 2; level <= 6; ++level) {
    for (int tap = 0; tap < 4; ++tap) {
      float angle = 1.571 * float(tap) + 0.7 * float(level);
      vec2 offset = vec2(cos(angle), sin(angle)) * exp2(float(level)) * 0.75 * texel;
      sum += textureLod(scene, v_uv + offset, float(level)).rgb;
    }
  }
  return sum * 0.006;
}

void main() {
#ifdef BRIGHT
  colour = vec4(0.4 * bloom(), 1.0);
#else
  colour = vec4(scattered_light() + bloom(), 1.0);
#endif
}
