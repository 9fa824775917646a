// The faces of arena cells. render/scene/scenery/arena_shell.hpp says what each input means.
#include "frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner;
layout(location = 2) in vec3 light;
layout(location = 3) in vec3 colour;
layout(location = 4) in vec4 sides;
layout(location = 5) in vec4 corners;
layout(location = 6) in vec4 design;  // The two seams, the inlay and the chance.

out vec2 v_corner;
out vec3 v_light;
out vec3 v_position;
flat out vec3 v_colour;
flat out vec4 v_past_sides;  // Added to the distance from a side, to put a trim out of reach.
flat out vec4 v_past_corners;
flat out vec4 v_design;

void main() {
  gl_Position = projection * vec4(position, 1.0);
#ifdef MIRRORED
  gl_ClipDistance[0] = dot(mirror_plane, vec4(position, 1.0)) - 0.02;
#endif
  v_corner = corner;
  v_light = light * light;
  v_position = position;
  v_colour = colour;
  v_past_sides = 4.0 * (1.0 - sides);
  v_past_corners = 4.0 * (1.0 - corners);
  v_design = design;
}
