// Samples a scanline table. Each row has three entries: its line, the line's change down the row,
// and (overlay, the level's start in the atlas, level | samples << 8 | stride << 16, opacity).
uniform vec4 axes;    // The texels of one p, then of one q.
uniform vec2 origin;
uniform vec4 compass;  // For films: the tiles east and south of one p, then of one q.
uniform vec3 haze_color;
in vec2 pixel;
out vec4 color;

void main() {
    int row = 3 * int(pixel.y);
    uvec4 style = entry(row + 2);
    int level = int(style.z & 255u), samples = int(style.z >> 8 & 255u);
    float stride = float(int(style.z >> 16)), share = 1.0 / float(max(samples, 1));
    vec2 tile = level_size(level);
    vec2 ratio = level == 0 ? vec2(1.0) : tile / tile_size;
    mat2 turn = mat2(axes.xy, axes.zw);

    vec4 line = uintBitsToFloat(entry(row)), change = uintBitsToFloat(entry(row + 1));
    float x = floor(pixel.x / stride) * stride + (stride - 1.0) * 0.5;
    vec2 position = (turn * (line.xy + line.zw * x) + origin) * ratio;
    vec2 down = turn * (change.xy + change.zw * x) * ratio * share;
    vec2 across = turn * line.zw * ratio * (samples == 4 ? stride : 0.0);
    position -= down * (float(samples - 1) * 0.5);

    vec4 scatter = SCATTER;
    color = vec4(0.0);
    // Tested at its end, the loop spares a software driver one pass with every pixel masked.
    int taken = 0;
    do {
        color += plane_texel(position + across * scatter.x, tile, int(style.y));
        position += down;
        scatter = scatter.yzwx;
    } while (++taken < samples);
    vec2 point = line.xy + line.zw * x;
    Filmed under = filmed(mat2(compass.xy, compass.zw) * point, point.y);
    color *= share;
    color.rgb = mix(color.rgb * under.light * under.shade, haze_color, under.haze);
    color = shaded(color, vec3(1.0), style.x) * (float(int(style.w)) / 256.0);
}
