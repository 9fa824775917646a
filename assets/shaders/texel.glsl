// What a texture says of a surface. Switches: MODEL, DECAL, or neither for the level's walls;
// IMPOSTOR, with MODEL, for a portrait.
uniform sampler2D albedo;
uniform float finish_in_alpha;  // 1 if a skin's alpha holds gloss and glow.
uniform float edge_sharpness;   // 1 for a decal; more for lettering, whose alpha is a distance.

#ifdef MODEL
flat in float v_frost;
flat in float v_dissolved;
#endif

#if defined(MODEL) && !defined(IMPOSTOR)
in float v_blood;
#endif

struct Texel {
  vec3 colour;
  float gloss;
  float glow;
  float coverage;
};

// Blood is painted into many textures, and little else is so dark and so red. It becomes dirt.
vec3 without_blood(vec3 colour) {
  float purity = 1.0 - max(colour.g, colour.b) / (colour.r + 1e-4);
  float amount = smoothstep(0.4, 0.62, purity) * (1.0 - smoothstep(0.17, 0.26, colour.r));
  return mix(colour, vec3(0.5, 0.47, 0.4) * (colour.r + colour.g), amount);
}

// The skin's own grain makes the edges ragged: a stain, then raw flesh, then the bone.
vec3 wounded(vec3 skin, float blood, float grain) {
  vec3 colour = mix(skin, vec3(0.075, 0.004, 0.003) * (0.15 + 1.3 * grain),
                    smoothstep(0.35, 0.75, blood * (0.5 + grain)));
  colour = mix(colour, vec3(0.17, 0.008, 0.007) * (0.4 + grain), smoothstep(1.0, 1.4, blood));
  return mix(colour, vec3(0.5, 0.4, 0.3), smoothstep(1.7, 1.78, blood));
}

Texel texel_at(vec2 uv) {
  vec4 stored = texture(albedo, uv);
#ifdef IMPOSTOR
  // Filtering has mixed its edges with the black round it.
  stored = vec4(stored.rgb / max(stored.a, 0.4), step(0.4, stored.a));
#endif
#ifdef CEL
  // Paint in a few flat shades, without its grain.
  vec3 broad = texture(albedo, uv, 0.7).rgb;
  float shades = 7.0 * dot(broad, vec3(0.333)) + 1e-3;
  stored.rgb = broad * (floor(shades) + 0.5 + smoothstep(0.85, 1.0, fract(shades))) / shades;
#endif
  vec3 colour = stored.rgb * stored.rgb;
  if (gore == 0.0) colour = without_blood(colour);
#if defined(MODEL)
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
  if (stored.a < 0.5 || dither < v_dissolved) discard;
#ifndef IMPOSTOR
  if (v_blood > 0.0) colour = wounded(colour, v_blood, stored.g);
#endif
  // Rime takes the skin's highlights first, and leaves its hollows dark.
  colour = mix(colour, vec3(0.42, 0.62, 0.85), v_frost * min(0.1 + 1.5 * stored.g, 0.85));
  return Texel(colour, mix(0.3, min((1.0 - stored.a) / 0.3, 1.0), finish_in_alpha),
               1.6 * finish_in_alpha * clamp((0.68 - stored.a) / 0.08, 0.0, 1.0), 1.0);
#elif defined(DECAL)
  return Texel(colour, 1.0, 0.0, clamp((stored.a - 0.5) * edge_sharpness + 0.5, 0.0, 1.0));
#else
  return Texel(colour, stored.a, 0.0, 1.0);
#endif
}
