// Switch: GRADED where no later pass maps the tones.
#include "frame.glsl"
#include "grade.glsl"

in vec2 v_corner;
in vec4 v_tint;
in vec2 v_shape;

out vec4 colour;  // Premultiplied: with no alpha it only adds light.

void main() {
  vec2 squares = v_corner * v_corner;
  float inside = max(1.0 - mix(squares.x + squares.y, dot(squares, squares), v_shape.y), 0.0);
  float cover = mix(inside * inside * inside, min(inside * 3.0 * max(v_shape.x, 1.0), 1.0),
                    min(v_shape.x, 1.0));
#ifdef GRADED
  // Light is added to colours that are graded already, so the faintest must count for less.
  vec3 light = v_tint.rgb * cover * brightness;
  colour = vec4(mix(light / (0.4 + light), grade(v_tint.rgb) * cover, v_tint.a),
                v_tint.a * cover * (0.6 + 0.4 * v_tint.a * cover));
#else
  colour = v_tint * cover;
#endif
}
