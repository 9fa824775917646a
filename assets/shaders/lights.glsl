// The lamps come baked into two volumes (render/scenery/light_bake.hpp); the torch is live.
uniform sampler3D lamp_light;
uniform sampler3D lamp_direction;
uniform sampler2DShadow torch_depth;

const float lamp_range = 4.0;
const vec3 torch_colour = vec3(1.0, 0.79, 0.54);
const vec3 flash_colour = vec3(1.0, 0.08, 0.04);
const vec3 fog_colour = vec3(0.004, 0.008, 0.011);

struct LampLight {
  vec3 colour;
  vec3 towards;    // Shorter where light comes from several sides.
  float openness;  // Less in corners.
};

LampLight lamps_at(vec3 point) {
  vec4 light = textureLod(lamp_light, point * volume_scale, 0.0);
  vec4 direction = textureLod(lamp_direction, point * volume_scale, 0.0);
  return LampLight(light.rgb * light.rgb * lamp_range * mix(1.0, flicker, direction.a),
                   direction.xyz * 2.0 - 1.0, light.a);
}

// A hot spot, the reflector's disc with a soft rim, and some spill.
float torch_beam(vec3 ray, float distance_squared) {
  float off_axis = 2.0 - 2.0 * dot(ray, torch_direction);
  float spot = max(1.0 - off_axis * 7.0, 0.0);
  float beam = 0.5 * spot * spot * spot + 0.48 * smoothstep(0.27, 0.19, off_axis) +
               0.05 * smoothstep(0.48, 0.2, off_axis);
  return torch_power * beam / (4.0 + 0.6 * distance_squared);
}

float torch_reaches(vec4 projected) {
  return textureProjLod(torch_depth, projected, 0.0);
}

float clearness(float metres) {
  return exp2(-metres * fog_density);
}
