// The lamps come baked into two volumes (render/scene/scenery/light_bake.hpp); the rest is live.
// Switch: BRIGHT for an arena, which has neither lamps nor torch, but light all round.
// CEL cuts the light into bands.
uniform sampler3D lamp_light;
uniform sampler3D lamp_direction;
uniform sampler2DShadow torch_depth;

const float lamp_range = 4.0;
const vec3 torch_colour = vec3(1.0, 0.8, 0.56);
const vec3 fill_colour = vec3(0.3, 0.36, 0.38);
#ifdef BRIGHT
const vec3 fog_colour = vec3(0.5, 0.56, 0.66);
#else
const vec3 fog_colour = vec3(0.004, 0.008, 0.011);
#endif

struct LampLight {
  vec3 colour;
  vec3 towards;    // Shorter where light comes from several sides.
  float openness;  // Less in corners.
};

LampLight lamps_at(vec3 point) {
#ifdef BRIGHT
  // From over the viewer's head, so that characters look as solid from any surface.
  vec3 towards = normalize(normalize(unprojection[1].xyz) + 0.7 * normalize(eye - point + 1e-6));
  return LampLight(vec3(0.75), towards, 1.0);
#else
  vec4 light = textureLod(lamp_light, point * volume_scale, 0.0);
  vec4 direction = textureLod(lamp_direction, point * volume_scale, 0.0);
  return LampLight(light.rgb * light.rgb * lamp_range * mix(1.0, flicker, direction.a),
                   direction.xyz * 2.0 - 1.0, light.a);
#endif
}

// Half a voxel out, a wall's samples lie wholly on its own side.
LampLight lamps_on(vec3 point, vec3 normal) {
  return lamps_at(point + normal * half_voxel);
}

// From fire, blasts and bolts. With no normal it is what reaches a point in the air.
vec3 dynamic_light(vec3 point, vec3 normal) {
  vec3 light = vec3(0.0);
  for (int i = 0; i < light_count; ++i) {
    vec3 ray = light_places[i].xyz - point;
    float squared = dot(ray, ray) + 0.01;
    float window = max(1.0 - squared * light_places[i].w, 0.0);
    float facing = max(0.7 * dot(normal, ray) * inversesqrt(squared) + 0.3, 0.0);
    light += light_colours[i].rgb * (window * window * facing / (1.0 + 0.3 * squared));
  }
  return light;
}

// Each band is three times as bright as the last, and keeps the light's hue.
vec3 banded(vec3 light) {
#ifdef CEL
  float level = max(max(light.r, light.g), light.b) + 1e-4;
  float band = 0.63 * log2(max(level, 0.05));
  return light / level * exp2((floor(band) + 0.85 + smoothstep(0.95, 1.0, fract(band))) / 0.63);
#else
  return light;
#endif
}

// All but the torch: the lamps, the ambient light, a faint fill from the camera, dynamic lights. The
// torch's holder, whose share of it is 0, gets more of the fill instead.
vec3 diffuse_light(LampLight lamps, vec3 point, vec3 normal, float torch_share) {
  float scattered = 0.42 - 0.26 * dot(lamps.towards, lamps.towards);
  vec3 light = lamps.colour * (max(dot(normal, lamps.towards), 0.0) + scattered * lamps.openness);

  vec3 to_eye = eye - point;
  float facing = max(dot(normal, normalize(to_eye)), 0.0);
  float fill = mix(3.4, 0.95, torch_share) * (0.25 + facing) / (4.0 + dot(to_eye, to_eye));
  light += lamps.openness *
           (ambient * (1.0 + dot(normal, vec3(0.12, 0.25, 0.06))) + fill_colour * fill);
  return light + dynamic_light(point, normal);
}

// A white sheen round a character's outline, which keeps a deeply tinted one from looking flat.
vec3 sheen(vec3 point, vec3 normal) {
#if defined(BRIGHT) && defined(MODEL)
  float slant = 1.0 - abs(dot(normal, normalize(eye - point)));
  float topmost = max(dot(normal, normalize(unprojection[1].xyz)), 0.0);
  return vec3(0.22 * slant * slant * topmost * topmost);
#else
  return vec3(0.0);
#endif
}

// Lifted off the surface by about a texel of the depth texture, so that it does not shade itself.
vec4 seen_by_torch(vec3 point, vec3 normal) {
  float lift = 0.01 + 0.006 * distance(point, torch_position);
  return torch_projection * vec4(point + normal * lift, 1.0);
}

// A hot spot, the reflector's disc with a soft rim, and some spill.
float torch_beam(vec4 projected) {
  vec2 off_axis = projected.xy / max(projected.w, 0.001) * 2.0 - 1.0;
  float out_of_centre = projected.w > 0.0 ? dot(off_axis, off_axis) : 1.0;
  float spot = max(1.0 - out_of_centre * 4.5, 0.0);
  return 0.55 * spot * spot * spot + 0.42 * smoothstep(0.4, 0.27, out_of_centre) +
         0.07 * clamp(1.0 - out_of_centre, 0.0, 1.0);
}

float torch_strength(vec3 point) {
  vec3 ray = point - torch_position;
  return torch_power / (6.0 + 0.55 * dot(ray, ray));
}

// The square root brightens walls that the beam only grazes, which in a corridor is most of them.
float torch_facing(vec3 point, vec3 normal) {
  float facing = max(dot(normal, normalize(torch_position - point)), 0.0);
  return mix(facing, sqrt(facing), 0.7);
}

float torch_reaches(vec4 projected) {
#ifdef BRIGHT
  return 0.0;
#else
  return textureProjLod(torch_depth, projected, 0.0);
#endif
}

// The fog closes in before the far plane, so that nothing is seen to be cut off.
float clearness(float metres) {
  return exp2(-metres * fog_density) * clamp(5.0 * (1.0 - metres / view_metres), 0.0, 1.0);
}
