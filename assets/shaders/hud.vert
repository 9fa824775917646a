layout(location = 0) in vec2 position;  // In clip space.
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 tint;
layout(location = 3) in float sharpness;
layout(location = 4) in float halo;

out vec2 v_uv;
out vec4 v_tint;
out float v_sharpness;
out float v_halo;

void main() {
  gl_Position = vec4(position, 0.0, 1.0);
  v_uv = uv;
  v_tint = tint;
  v_sharpness = sharpness;
  v_halo = halo;
}
