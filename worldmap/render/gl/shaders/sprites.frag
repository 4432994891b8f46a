uniform sampler2D sprite_atlas;
uniform vec3 hole;  // Its x, y and radius.

in vec2 texel, pixel;
flat in ivec3 picture;  // Start, width and height.
flat in vec4 light_and_opacity;
flat in vec3 zoom_and_cut;  // Pixels to a texel, or 0 for the nearest texel alone.
flat in uint overlay;

out vec4 color;

vec4 fetch(ivec2 place) {
    ivec2 inside = clamp(place, ivec2(0), picture.yz - 1);
    return texelFetch(sprite_atlas, at(picture.x + inside.y * picture.y + inside.x), 0);
}

// Outlines stay hard.
vec4 blend(vec4 own, vec4 other, float share) {
    return min(own.a, other.a) == 1.0 ? mix(own, other, share) : own;
}

void main() {
    ivec2 own = ivec2(texel);
    color = fetch(own);
    if (zoom_and_cut.x > 0.0) {
        vec2 within = fract(texel), share = max(0.5 - min(within, 1.0 - within) * zoom_and_cut.xy, 0.0);
        ivec2 other = own + ivec2(step(0.5, within)) * 2 - 1;
        vec4 next = blend(fetch(ivec2(own.x, other.y)), fetch(other), share.x);
        color = blend(blend(color, fetch(ivec2(other.x, own.y)), share.x), next, share.y);
    }
    float kept = 1.0 - zoom_and_cut.z * smoothstep(0.0, HOLE_EDGE, 1.0 - distance(pixel, hole.xy) / hole.z);
    color = shaded(color, light_and_opacity.rgb, overlay) * light_and_opacity.a * kept;
}
