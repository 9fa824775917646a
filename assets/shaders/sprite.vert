// Soft shapes: particles, bolts, haloes and contact shadows. render/scene/sprites/sprites.hpp says
// what each input means. Switch: CLOUDS if any of them is one.
#include "frame.glsl"
#include "lights.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 centre;
layout(location = 2) in vec3 across;
layout(location = 3) in vec3 along;
layout(location = 4) in vec4 tint;
layout(location = 5) in vec4 look;   // Hardness, squareness, litness and hollowness.
layout(location = 6) in vec4 cloud;  // Raggedness, heat, seed and age.

out vec2 v_corner;
flat out vec4 v_tint;
flat out vec3 v_shape;
#ifdef CLOUDS
out vec2 v_noise_at;
flat out vec4 v_cloud;  // With the softness of its contact, per metre, in place of the seed.
#endif

void main() {
  gl_Position = projection * vec4(centre + across * corner.x + along * corner.y, 1.0);
  vec3 light = 0.12 + ambient + 0.5 * lamps_at(centre).colour + dynamic_light(centre, vec3(0.0)) +
               torch_colour * torch_beam(torch_projection * vec4(centre, 1.0)) *
                   torch_strength(centre);
  float metres = distance(centre, eye);
  v_corner = corner;
  v_tint = vec4(tint.rgb * mix(vec3(1.0), light, look.z), tint.a) * clearness(metres);
  v_shape = look.xyw;
#ifdef CLOUDS
  // Each shows its own patch of the noise, and turns as it ages.
  float angle = 40.0 * cloud.z + cloud.w * (3.0 * fract(17.0 * cloud.z) - 1.5);
  v_noise_at = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner * 0.2 +
               cloud.z * vec2(7.0, 23.0);
  v_cloud = vec4(cloud.xy, 2.0 / length(across), cloud.w);
  // One that passed through the lens would fill the picture, and then vanish.
  if (cloud.x > 0.0) v_tint *= smoothstep(0.3, 1.4, metres);
#endif
}
