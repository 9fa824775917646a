// One quad over the whole target, as far away as can be drawn.
#include "frame.glsl"

layout(location = 0) in vec2 corner;

out vec3 v_ray;

void main() {
#ifdef MIRRORED
  // The reflection culls the other side of every triangle.
  vec2 place = corner.yx;
  gl_ClipDistance[0] = 1.0;
#else
  vec2 place = corner;
#endif
  gl_Position = vec4(place, 1.0, 1.0);
  vec4 far = unprojection * gl_Position;
  v_ray = far.xyz / far.w - eye;
}
