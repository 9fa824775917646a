// Soft shapes: particles, bolts, haloes and contact shadows.
#include "frame.glsl"
#include "lights.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 centre;
layout(location = 2) in vec3 across;
layout(location = 3) in vec3 along;
layout(location = 4) in vec4 tint;
layout(location = 5) in vec3 look;  // Hardness, squareness, and whether it takes the light.

out vec2 v_corner;
out vec4 v_tint;
out vec2 v_shape;

void main() {
  gl_Position = projection * vec4(centre + across * corner.x + along * corner.y, 1.0);
  vec3 light = 0.12 + ambient + 0.5 * lamps_at(centre).colour +
               torch_colour * torch_beam(torch_projection * vec4(centre, 1.0)) *
                   torch_strength(centre);
  v_corner = corner;
  v_tint = vec4(tint.rgb * mix(vec3(1.0), light, look.z), tint.a) * clearness(length(centre - eye));
  v_shape = look.xy;
}
