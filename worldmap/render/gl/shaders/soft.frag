// Samples a scanline table over one blurred picture, which can simply be interpolated.
uniform sampler2D picture;
uniform vec4 axes;    // The texels of one p, then of one q.
uniform vec2 origin;
in vec2 pixel;
out vec4 color;

void main() {
    int row = 3 * int(pixel.y);
    vec4 line = uintBitsToFloat(entry(row));
    uvec4 style = entry(row + 2);
    mat2 turn = mat2(axes.xy, axes.zw);
    vec2 position = turn * (line.xy + line.zw * floor(pixel.x)) + origin;
    color = textureLod(picture, position / vec2(textureSize(picture, 0)), float(int(style.z & 255u)));
    color = shaded(color, light, style.x) * (float(int(style.w)) / 256.0);
}
