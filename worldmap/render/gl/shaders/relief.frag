// Textures the relief. Each screen row has one entry: (the fog's colour, overlay, shift).
uniform int first_row;
uniform vec4 axes;
uniform vec2 eye;     // The eye's foot, in tiles from the cell that positions count from.
uniform float texels_to_a_tile;  // 0 for point sampling.
uniform int top_level;
uniform int level_starts[16];

in vec4 ground;
in float sun, fog;
out vec4 color;

void main() {
    uvec4 row = entry(first_row + int(size.y - gl_FragCoord.y));
    float footprint = max(ground.w, ELONGATION * abs(dFdy(ground.z))) * texels_to_a_tile;
    // The exponent of a float is its logarithm, rounded down.
    int level = min((floatBitsToInt(max(footprint * sqrt(2.0), 1.0)) >> 23) - 127, top_level);
    vec2 tile = level_size(level);
    vec2 position = eye + ground.xy - axes.xy * ground.w * uintBitsToFloat(row.z);
    vec3 texel = plane_texel(position * tile, tile, level_starts[level]).rgb * mapped_light(ground.xy);
    float shine = clamp(sun - 1.0, 0.0, 1.0) * HIGHLIGHT;
    vec3 lit = (texel * (min(sun, 1.0) - shine) + shine) * light;
    vec4 overlay = unpacked(row.y);
    color = vec4(mix(lit, unpacked(row.x).rgb, fog) * (1.0 - overlay.a) + overlay.rgb, 1.0);
}
