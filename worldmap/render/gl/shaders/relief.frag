// Textures the relief. Each screen row has one entry: (the fog's colour, overlay, shift).
uniform int first_row;
uniform vec4 axes;
uniform vec4 eye;     // Its foot, in cells from the one that positions count from; cells to a tile.
uniform float texels_to_a_tile;  // 0 for point sampling.
uniform int top_level;
uniform int level_starts[16];
uniform sampler2D stone;  // Rows of east and south, for each level and height.
uniform vec4 grain;       // Its texels to a tile on each axis, and how many levels coarser it is.
uniform vec2 grain_origin;

in vec4 ground;
in float sun, fog, up;
out vec4 color;

void main() {
    uvec4 row = entry(first_row + int(size.y - gl_FragCoord.y));
    float footprint = max(ground.w, ELONGATION * abs(dFdy(ground.z))) * texels_to_a_tile;
    // The exponent of a float is its logarithm, rounded down.
    int level = min((floatBitsToInt(max(footprint * sqrt(2.0), 1.0)) >> 23) - 127, top_level);
    vec2 tile = level_size(level);
    vec2 position = eye.xy + (ground.xy - axes.xy * ground.w * uintBitsToFloat(row.z)) * eye.zw;
    vec4 painted = plane_texel(position * tile, tile, level_starts[level]);
    if (grain.z > 0.0 && painted.a < 1.0) {
        ivec3 cube = ivec3(floor(vec3(position + grain_origin, up) * grain.xyz)) & (GRAIN_SIDE - 1);
        int coarse = clamp(level - int(grain.w), 0, GRAIN_LEVELS - 1);
        ivec2 place = ivec2(cube.y * GRAIN_SIDE + cube.x, coarse * GRAIN_SIDE + cube.z);
        vec4 facet = texelFetch(stone, place, 0);
        painted = painted * (1.0 - facet.a) + facet;
    }
    Filmed under = filmed(ground.xy, ground.z);
    float sunshine = sun * under.shade, hidden = mix(fog, 1.0, under.haze);
    float shine = clamp(sunshine - 1.0, 0.0, 1.0) * HIGHLIGHT;
    vec3 lit = painted.rgb * under.light * (min(sunshine, 1.0) - shine) + shine * light;
    vec4 overlay = unpacked(row.y);
    color = vec4(mix(lit, unpacked(row.x).rgb, hidden) * (1.0 - overlay.a) + overlay.rgb, 1.0);
}
