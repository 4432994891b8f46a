// Samples a scanline table. Each row has three entries: its line, the line's change down the
// row, and (factors, glow, the level's start in the atlas, level | stride << 16).
in vec2 pixel;
out vec4 color;

void main() {
    int row = 3 * int(pixel.y);
    vec4 line = uintBitsToFloat(entry(row));
    uvec4 style = entry(row + 2);
    int level = int(style.w & 255u);
    vec2 tile = level_size(level);
    vec2 ratio = level == 0 ? vec2(1.0) : tile / tile_size;
    float stride = float(int(style.w >> 16));
    float x = floor(pixel.x / stride) * stride + (stride - 1.0) * 0.5;
    vec2 position = (line.xy + line.zw * x) * ratio;
#if SAMPLES == 1
    color = plane_texel(position, tile, int(style.z));
#else
    vec4 change = uintBitsToFloat(entry(row + 1));
    vec2 down = (change.xy + change.zw * x) * ratio / float(SAMPLES);
    color = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec2 offset = down * (float(i) - float(SAMPLES - 1) * 0.5);
        color += plane_texel(position + offset, tile, int(style.z)) / float(SAMPLES);
    }
#endif
    color = shaded(color, style.x, style.y);
}
