// For software renderers and the floor's reflection: only the torch's beam and shadow are worked
// out for each pixel. Switch: GRADED where no later pass maps the tones.
#include "frame.glsl"
#include "lights.glsl"
#include "texel.glsl"
#include "grade.glsl"

in vec2 v_uv;
in vec3 v_light;
in vec3 v_torchlight;
in vec4 v_projected;
in vec3 v_fog;

out vec4 colour;  // Premultiplied.

void main() {
  Texel texel = texel_at(v_uv);
  vec3 torchlight = v_torchlight * (torch_beam(v_projected) * torch_reaches(v_projected));
  vec3 light = texel.colour * (banded(v_light + torchlight) + texel.glow) + v_fog;
#ifdef GRADED
  light = grade(light);
#endif
  colour = vec4(light, 1.0) * texel.coverage;
}
