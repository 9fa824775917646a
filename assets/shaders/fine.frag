// Blinn-Phong for each pixel, with normal maps, soft shadows and the floor's reflection.
// Switch: REFLECTING where that has been drawn.
#include "frame.glsl"
#include "lights.glsl"
#include "texel.glsl"

uniform sampler2D normal_map;
uniform sampler2D mirror;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_tangent;
in vec2 v_uv;
in vec4 v_tint_and_gloss;
in float v_glow;
in float v_torch_share;

out vec4 colour;  // In alpha, a decal's coverage or else the distance from the eye.

vec3 normal_here() {
#if defined(MODEL) || defined(DECAL) || defined(CEL)
  return normalize(v_normal);
#else
  vec3 bump = texture(normal_map, v_uv).xyz * 2.0 - 1.0;
  return normalize(mat3(v_tangent, cross(v_normal, v_tangent), v_normal) * bump);
#endif
}

float highlight(vec3 normal, float gloss, vec3 to_light, vec3 to_eye) {
  float tightness = 10.0 + 150.0 * gloss * gloss;
  float facing = dot(normal, normalize(normalize(to_light) + to_eye));
  float lobe = exp2(1.44 * tightness * (facing - 1.0));
#ifdef CEL
  lobe = 0.6 * smoothstep(0.55, 0.6, lobe);
#endif
  return lobe * (tightness + 8.0) * 0.007 * gloss;
}

vec3 torchlight(vec3 normal) {
  vec4 projected = seen_by_torch(v_position, v_normal);
  vec4 spread = vec4(0.001, 0.0004, 0.0, 0.0) * projected.w;
  vec4 across = vec4(-spread.y, spread.x, 0.0, 0.0);
  float reached = 0.25 * (torch_reaches(projected + spread) + torch_reaches(projected - spread) +
                          torch_reaches(projected + across) + torch_reaches(projected - across));
  return torch_colour * (v_torch_share * reached * torch_beam(projected) *
                         torch_strength(v_position) * torch_facing(v_position, normal));
}

vec3 reflection(vec3 normal, float gloss, vec3 to_eye) {
  float is_floor = step(abs(dot(mirror_plane, vec4(v_position, 1.0))), 0.02) *
                   step(0.9, dot(v_normal, mirror_plane.xyz));
  vec2 at = gl_FragCoord.xy * pixel_size + (normal - v_normal).xz * vec2(0.08, 0.16);
  float blur = 3.0 - 2.5 * gloss;
  vec2 streak = vec2(0.0, 0.006 * blur);
  vec3 seen = textureLod(mirror, at + streak, blur).rgb + textureLod(mirror, at - streak, blur).rgb;
  float grazing = pow(clamp(1.0 - dot(v_normal, to_eye), 0.0, 1.0), 4.0);
  return min(seen, 6.0) * is_floor * gloss * (0.06 + 0.9 * grazing);
}

void main() {
  Texel texel = texel_at(v_uv);
  vec3 paint = texel.colour * v_tint_and_gloss.rgb;
  float gloss = texel.gloss * v_tint_and_gloss.a;
  vec3 normal = normal_here();
  float metres = distance(eye, v_position);
  vec3 to_eye = (eye - v_position) / metres;

  LampLight lamps = lamps_on(v_position, v_normal);
  vec3 torch = torchlight(normal);
  vec3 light = paint * banded(diffuse_light(lamps, v_position, normal, v_torch_share) + torch);
  light += paint * v_glow + texel.colour * texel.glow + sheen(v_position, normal);
  light += lamps.colour * 0.5 * max(dot(normal, lamps.towards), 0.0) *
           highlight(normal, gloss, lamps.towards + 1e-4, to_eye);
  light += torch * highlight(normal, gloss, torch_position - v_position, to_eye);
#if defined(REFLECTING) && !defined(MODEL)
  light += reflection(normal, gloss, to_eye);
#endif
  // One stray sample at a triangle's edge would otherwise bloom over the whole picture.
  light = clamp(mix(fog_colour, light, clearness(metres)), 0.0, 32.0);

#ifdef DECAL
  colour = vec4(light, 1.0) * texel.coverage;
#else
  colour = vec4(light, metres);
#endif
}
