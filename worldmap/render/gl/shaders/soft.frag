// Samples a scanline table over one blurred picture, which can simply be interpolated.
uniform sampler2D picture;
in vec2 pixel;
out vec4 color;

void main() {
    int row = 3 * int(pixel.y);
    vec4 line = uintBitsToFloat(entry(row));
    uvec4 style = entry(row + 2);
    vec2 position = (line.xy + line.zw * floor(pixel.x)) / vec2(textureSize(picture, 0));
    color = shaded(textureLod(picture, position, float(int(style.w))), style.x, style.y);
}
