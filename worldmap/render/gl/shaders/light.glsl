// The light on a layer, and the films over it. With none, a program of its own is spared them.
uniform vec3 light;
uniform sampler2D shade_film, fine_shade_film, haze_film, glow_film;
// Two for each film, in that order: its scale and the eye's place on it, then its ramp.
uniform vec4 films[8];

struct Filmed {
    vec3 light;
    float shade, haze;
};

vec3 film(sampler2D sheet, int number, vec2 offset, float ahead) {
    vec4 place = films[2 * number], ramp = films[2 * number + 1];
    float strength = mix(ramp.z, ramp.w, clamp((ahead - ramp.x) / (ramp.y - ramp.x), 0.0, 1.0));
    return strength > 0.0 ? textureLod(sheet, offset * place.xy + place.zw, 0.0).rgb * strength : vec3(0.0);
}

// `offset` is tiles east and south of the eye.
Filmed filmed(vec2 offset, float ahead) {
#if HAS_FILMS
    return Filmed(
        min(light + film(glow_film, 3, offset, ahead), 1.0),
        (1.0 - film(shade_film, 0, offset, ahead).r) * (1.0 - film(fine_shade_film, 1, offset, ahead).r),
        film(haze_film, 2, offset, ahead).r
    );
#else
    return Filmed(light, 1.0, 0.0);
#endif
}
