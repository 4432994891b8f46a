uniform sampler2D sprite_atlas;
in vec2 texel;
flat in ivec3 picture;  // Start, width and height.
flat in vec4 light_and_opacity;
flat in uint overlay;
out vec4 color;

void main() {
    ivec2 inside = clamp(ivec2(texel), ivec2(0), picture.yz - 1);
    color = texelFetch(sprite_atlas, at(picture.x + inside.y * picture.y + inside.x), 0);
    color = shaded(color, light_and_opacity.rgb, overlay) * light_and_opacity.a;
}
