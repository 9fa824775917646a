// Glyphs from a distance field, each over a dark halo that keeps it legible on any wall.
uniform sampler2D albedo;

in vec2 v_uv;
in vec4 v_tint;
in float v_sharpness;
in float v_halo;

out vec4 colour;  // Premultiplied.

void main() {
  float inside = textureLod(albedo, v_uv, 0.0).a;
  float ink = clamp((inside - 0.48) * v_sharpness + 0.5, 0.0, 1.0);
  float halo = v_halo * smoothstep(0.0, 0.55, inside);
  colour = vec4(v_tint.rgb * ink, max(ink, halo)) * v_tint.a;
}
