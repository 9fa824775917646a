uniform sampler2D albedo;

in vec2 v_uv;
in float v_shade;

out vec4 colour;

void main() {
  vec4 stored = texture(albedo, v_uv);
  if (stored.a < 0.5) discard;
  colour = vec4(stored.rgb * v_shade, 1.0);
}
