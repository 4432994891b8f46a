uniform sampler2D sprite_atlas;
in vec2 texel;
flat in ivec3 picture;  // Start, width and height.
flat in uvec2 style;
out vec4 color;

void main() {
    ivec2 inside = clamp(ivec2(texel), ivec2(0), picture.yz - 1);
    color = texelFetch(sprite_atlas, at(picture.x + inside.y * picture.y + inside.x), 0);
    color = shaded(color, style.x) * (float(int(style.y)) / 256.0);
}
