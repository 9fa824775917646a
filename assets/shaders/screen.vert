// One quad over the whole target.
layout(location = 0) in vec2 corner;

out vec2 v_uv;

void main() {
  gl_Position = vec4(corner, 0.0, 1.0);
  v_uv = corner * 0.5 + 0.5;
}
