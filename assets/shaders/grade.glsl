// From light to the screen's colours. Textures and screen alike are taken to have a gamma of 2.
vec3 grade(vec3 light) {
  vec2 from_centre = gl_FragCoord.xy * pixel_size - 0.5;
  float rim = smoothstep(0.08, 0.55, dot(from_centre, from_centre));
  light = max(mix(light, vec3(dot(light, vec3(0.3, 0.55, 0.15))), pallor), 0.0) * tinge;
#ifndef BRIGHT
  light *= 1.0 - 0.6 * rim;
#endif
  light = mix(light, vec3(gore * (0.1 + light.r), 0.0, 0.0), hurt * (0.04 + 0.9 * rim));
  light *= 1.15;
  // A rational fit of the ACES filmic curve.
  vec3 film = light * (2.51 * light + 0.08) / (light * (2.43 * light + 0.59) + 0.14);
  return sqrt(min(film, 1.0) * brightness);
}

// A pattern from 0 to 1 with no low frequencies, to break up bands.
float dither() {
  return fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837))));
}
