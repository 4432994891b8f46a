// Textures the relief. Each screen row has one entry: (the fog's colour, overlay, shift).
uniform int first_row;
uniform vec4 axes;
uniform vec2 eye;     // The eye's foot, in tiles from the cell that positions count from.
uniform vec4 detail;  // Texels to a tile (0 for point sampling), elongation, top level, highlight.
uniform int level_starts[16];

in vec4 ground;
in vec2 air;
out vec4 color;

void main() {
    uvec4 row = entry(first_row + int(size.y - gl_FragCoord.y));
    float footprint = max(ground.w, detail.y * abs(dFdy(ground.z))) * detail.x;
    // The exponent of a float is its logarithm, rounded down.
    int level = min((floatBitsToInt(max(footprint * sqrt(2.0), 1.0)) >> 23) - 127, int(detail.z));
    vec2 tile = level_size(level);
    vec2 position = eye + ground.xy - axes.xy * ground.w * uintBitsToFloat(row.z);
    vec3 texel = plane_texel(position * tile, tile, level_starts[level]).rgb;
    float shine = clamp(air.x - 1.0, 0.0, 1.0) * detail.w;
    vec3 lit = (texel * (min(air.x, 1.0) - shine) + shine) * light;
    vec4 overlay = unpacked(row.y);
    color = vec4(mix(lit, unpacked(row.x).rgb, air.y) * (1.0 - overlay.a) + overlay.rgb, 1.0);
}
