// Looks up a plane: first the cell, then the texel of its tile in the atlas.
uniform usampler2D cells;
uniform sampler2D atlas;
uniform vec4 grid;       // Columns and rows of cells, then the cell that positions count from.
uniform vec2 wraps;      // 1 on an axis that wraps, else 0.
uniform vec2 tile_size;
uniform int fill;        // The tile past an edge, or -1 to carry the edge on.

vec2 level_size(int level) {
    return ceil(tile_size * intBitsToFloat((127 - level) << 23));
}

// `position` is in the texels of a level whose tiles are `tile` large and begin at `start`.
vec4 plane_texel(vec2 position, vec2 tile, int start) {
    // Whole numbers kept in floats: the halves stop a rounded division from falling short.
    vec2 texel = floor(position);
    vec2 cell = floor((texel + 0.5) / tile);
    texel -= cell * tile;
    cell += grid.zw;
    vec2 laps = floor((cell + 0.5) / grid.xy);
    ivec2 wrapped = ivec2(clamp(cell - laps * wraps * grid.xy, vec2(0.0), grid.xy - 1.0));
    int index = int(texelFetch(cells, at(wrapped.y * int(grid.x) + wrapped.x), 0).r);
    index = dot(abs(laps), 1.0 - wraps) > 0.0 && fill >= 0 ? fill : index;
    return texelFetch(atlas, at(start + (index * int(tile.y) + int(texel.y)) * int(tile.x) + int(texel.x)), 0);
}
