// The light on a layer. With no light map, a program of its own is spared the lookup.
uniform vec3 light;
uniform sampler2D light_map;
uniform vec4 light_axes;  // The texels of one p, then of one q.
uniform vec2 light_origin;
uniform float light_strength;

vec3 mapped_light(vec2 point) {
#if HAS_LIGHT_MAP
    vec2 texel = mat2(light_axes.xy, light_axes.zw) * point + light_origin;
    vec3 gain = textureLod(light_map, texel / vec2(textureSize(light_map, 0)), 0.0).rgb;
    return mix(vec3(1.0), gain, light_strength);
#else
    return vec3(1.0);
#endif
}
