// One keyframe for an impostor. Its placement leads straight to clip space.
#include "keyframes.glsl"

out vec2 v_uv;
out float v_shade;

void main() {
  choose_source();
  add_frame(frames.x, 1.0);
  gl_Position = vec4(vec4(position, 1.0) * placement, 1.0);
  v_uv = marks.xy;
  // A billboard is lit as if it were flat, so its picture brings the roundness: the torch shines
  // from the viewer's side, and lamps from above.
  float facing = max(-dot(normalize(normal), normalize(placement[2].xyz)), 0.0);
  v_shade = sqrt(0.35 + 0.65 * facing + 0.3 * normalize(normal).y);
}
