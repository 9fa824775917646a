// The lit scene and its haze, with adrenaline's amber rim, graded for the screen.
#include "frame.glsl"
#include "grade.glsl"

uniform sampler2D scene;
uniform sampler2D haze;

in vec2 v_uv;
out vec4 colour;

// Adrenaline draws the edges of the picture out into streaks.
vec3 scene_here() {
  vec3 light = textureLod(scene, v_uv, 0.0).rgb;
  if (rush == 0.0) return light;
  vec2 from_centre = v_uv - 0.5;
  vec2 stride = from_centre * (0.05 * rush * max(dot(from_centre, from_centre) - 0.04, 0.0));
  for (int tap = 0; tap < 5; ++tap) {
    light += textureLod(scene, v_uv - stride * (float(tap) + dither()), 0.0).rgb;
  }
  return light / 6.0;
}

void main() {
  // Four taps between the haze's texels smooth away the jitter of its steps.
  vec2 spread = 0.8 / vec2(textureSize(haze, 0));
  vec2 across = vec2(-spread.x, spread.y);
  vec3 blurred = texture(haze, v_uv + spread).rgb + texture(haze, v_uv - spread).rgb +
                 texture(haze, v_uv + across).rgb + texture(haze, v_uv - across).rgb;
  vec3 light = scene_here() + 0.25 * blurred;
  vec2 from_centre = v_uv - 0.5;
  light += vec3(0.035, 0.016, 0.001) * (rush * pow(dot(from_centre, from_centre), 2.0));
  colour = vec4(grade(max(light, 0.0)) + (dither() - 0.5) * 0.008, 1.0);
}
