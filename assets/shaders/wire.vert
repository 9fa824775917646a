// The lines of the collision view.
#include "frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 tint;

out vec3 v_tint;

void main() {
  // A little towards the eye, since many lie on floors and walls.
  gl_Position = projection * vec4(mix(position, eye, 0.01), 1.0);
  v_tint = tint;
}
