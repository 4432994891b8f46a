// Samples a scanline table. Each row has three entries: its line, the line's change down the
// row, and (factors, glow, the level's start in the atlas, level).
uniform float stride;
in vec2 pixel;
out vec4 color;

void main() {
    int row = 3 * int(pixel.y);
    uvec4 style = entry(row + 2);
#if SAMPLES == 0
    color = vec4(0.0, 0.0, 0.0, 1.0);
#else
    vec4 line = uintBitsToFloat(entry(row));
    vec2 tile = level_size(int(style.w));
    vec2 ratio = style.w == 0u ? vec2(1.0) : tile / tile_size;
    float x = floor(pixel.x / stride) * stride + (stride - 1.0) * 0.5;
    vec2 position = (line.xy + line.zw * x) * ratio;
#if SAMPLES == 1
    color = plane_texel(position, tile, int(style.z));
#else
    vec4 change = uintBitsToFloat(entry(row + 1));
    vec2 down = (change.xy + change.zw * x) * ratio / float(SAMPLES);
    vec2 across = line.zw * ratio * stride;
    color = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec2 offset = down * (float(i) - float(SAMPLES - 1) * 0.5) + across * SCATTER[i];
        color += plane_texel(position + offset, tile, int(style.z)) / float(SAMPLES);
    }
#endif
#endif
    color = shaded(color, style.x, style.y);
}
