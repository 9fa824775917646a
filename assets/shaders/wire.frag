uniform float opacity;

in vec3 v_tint;
out vec4 colour;  // Premultiplied.

void main() {
  colour = vec4(v_tint, 1.0) * opacity;
}
