// Blinn-Phong under the lamps, the torch, the laser's flash and a faint fill from the camera.
// Switches: MODEL or DECAL for what is drawn; FINE for normal maps, highlights from the lamps,
// soft shadows and the floor's reflection; GRADED where no later pass maps the tones.
#include "frame.glsl"
#include "lights.glsl"
#include "grade.glsl"

uniform sampler2D albedo;
uniform sampler2D normal_map;
uniform sampler2D mirror;
uniform float finish_in_alpha;  // 1 if a skin's alpha holds gloss and glow.
uniform float edge_sharpness;   // 1 for a decal; more for lettering, whose alpha is a distance.

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_tint_and_gloss;
in float v_glow;
#ifdef MODEL
in float v_torch_share;
#else
in vec3 v_tangent;
const float v_torch_share = 1.0;
#endif

out vec4 colour;  // In alpha, a decal's coverage or else the distance from the eye.

struct Surface {
  vec3 colour;
  vec3 normal;
  float gloss;
  float glow;
  float coverage;
};

Surface surface_here() {
  vec4 texel = texture(albedo, v_uv);
  Surface surface = Surface(texel.rgb * texel.rgb * v_tint_and_gloss.rgb, v_normal,
                            v_tint_and_gloss.a, v_glow, 1.0);
#if defined(MODEL)
  if (texel.a < 0.5) discard;
  surface.normal = normalize(v_normal);
  surface.gloss = mix(0.3, min((1.0 - texel.a) / 0.3, 1.0), finish_in_alpha);
  surface.glow += 1.2 * finish_in_alpha * clamp((0.68 - texel.a) / 0.08, 0.0, 1.0);
#elif defined(DECAL)
  surface.coverage = clamp((texel.a - 0.5) * edge_sharpness + 0.5, 0.0, 1.0);
#else
  surface.gloss *= texel.a;
#ifdef FINE
  vec3 bump = texture(normal_map, v_uv).xyz * 2.0 - 1.0;
  surface.normal = normalize(mat3(v_tangent, cross(v_normal, v_tangent), v_normal) * bump);
#endif
#endif
  return surface;
}

float highlight(Surface surface, vec3 to_light, vec3 to_eye) {
  float tightness = 10.0 + 150.0 * surface.gloss * surface.gloss;
  float facing = dot(surface.normal, normalize(to_light + to_eye));
  return exp2(1.44 * tightness * (facing - 1.0)) * (tightness + 8.0) * 0.007 * surface.gloss;
}

vec3 torchlight(Surface surface, vec3 to_eye) {
  vec3 ray = v_position - torch_position;
  float distance_squared = dot(ray, ray);
  float nearness = inversesqrt(distance_squared);
  ray *= nearness;
  vec4 projected = torch_projection * vec4(v_position + v_normal * (0.01 + 0.005 / nearness), 1.0);
#ifdef FINE
  vec4 spread = vec4(0.0012, 0.0005, 0.0, 0.0) * projected.w;
  vec4 across = vec4(-spread.y, spread.x, 0.0, 0.0);
  float reached = 0.25 * (torch_reaches(projected + spread) + torch_reaches(projected - spread) +
                          torch_reaches(projected + across) + torch_reaches(projected - across));
#else
  float reached = torch_reaches(projected);
#endif
  float strength = torch_beam(ray, distance_squared) * reached * v_torch_share;
  // The root flatters walls that the beam only grazes, which in a corridor is most of them.
  float facing = max(dot(surface.normal, -ray), 0.0);
  facing = mix(facing, sqrt(facing), 0.5);
  return torch_colour * strength * facing * (surface.colour + highlight(surface, -ray, to_eye));
}

vec3 lamplight(Surface surface, LampLight lamps, vec3 to_eye) {
  float facing = max(dot(surface.normal, lamps.towards), 0.0);
  float scattered = 0.42 - 0.26 * dot(lamps.towards, lamps.towards);
  vec3 light = lamps.colour * surface.colour * (facing + scattered * lamps.openness);
#ifdef FINE
  light += lamps.colour * facing * 0.5 * highlight(surface, normalize(lamps.towards + 1e-4), to_eye);
#endif
  return light;
}

vec3 unshadowed_light(Surface surface, float openness, vec3 to_eye, float metres) {
  float facing = max(dot(surface.normal, to_eye), 0.0);
  vec3 light = ambient * openness * (1.0 + dot(surface.normal, vec3(0.12, 0.25, 0.06)));
  light += vec3(0.3, 0.36, 0.38) * (1.9 - v_torch_share * 1.6) * (0.25 + facing) * openness /
           (2.0 + metres * metres);
  vec3 to_flash = flash_position - v_position;
  float reach = max(1.0 - dot(to_flash, to_flash) / 6.0, 0.0);
  light += flash_colour * flash_power * reach * reach *
           clamp(dot(surface.normal, to_flash) + 0.3, 0.0, 1.0);
  return light * surface.colour;
}

vec3 reflection(Surface surface, vec3 to_eye) {
  float is_floor = step(abs(dot(mirror_plane, vec4(v_position, 1.0))), 0.02) *
                   step(0.9, dot(v_normal, mirror_plane.xyz));
  vec2 at = gl_FragCoord.xy * pixel_size + (surface.normal - v_normal).xz * vec2(0.08, 0.16);
  float blur = 3.0 - 2.5 * surface.gloss;
  vec2 streak = vec2(0.0, 0.006 * blur);
  vec3 seen = textureLod(mirror, at + streak, blur).rgb + textureLod(mirror, at - streak, blur).rgb;
  float grazing = pow(clamp(1.0 - dot(v_normal, to_eye), 0.0, 1.0), 4.0);
  return min(seen, 6.0) * is_floor * surface.gloss * (0.06 + 0.9 * grazing);
}

void main() {
  Surface surface = surface_here();
  vec3 to_eye = eye - v_position;
  float metres = length(to_eye);
  to_eye /= metres;

  // Half a voxel out, a wall's samples lie wholly on its own side.
  LampLight lamps = lamps_at(v_position + v_normal * half_voxel);
  vec3 light = lamplight(surface, lamps, to_eye) + torchlight(surface, to_eye) +
               unshadowed_light(surface, lamps.openness, to_eye, metres) +
               surface.colour * surface.glow;
#ifdef FINE
#ifndef MODEL
  light += reflection(surface, to_eye);
#endif
  light = mix(fog_colour, light, clearness(metres));
#else
  light = mix(fog_colour + 0.03 * lamps.colour, light, clearness(metres));
#endif

#ifdef GRADED
  light = grade(light);
#endif
#ifdef DECAL
  colour = vec4(light, 1.0) * surface.coverage;
#else
  colour = vec4(light, metres);
#endif
}
