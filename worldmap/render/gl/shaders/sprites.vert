// Each sprite has three entries. Names joined by & are the halves of one number.
//   left, top, width & height, rows shown & opacity
//   its picture's start, its picture's width & height, red & green gains, blue gain & cut
//   overlay, the skew's top row, its bottom row, ahead
uniform float reach, steady;
out vec2 texel, pixel;
flat out ivec3 picture;
flat out vec4 light_and_opacity;
flat out vec3 zoom_and_cut;
flat out uint overlay;

vec2 halves(uint number) {
    return vec2(int(number & 65535u), int(number >> 16));
}

vec2 signed_halves(uint number) {
    return (halves(number ^ 0x80008000u) - 32768.0) / SKEW_UNITS;
}

void main() {
    int sprite = 3 * (gl_VertexID / 4);
    uvec4 box = entry(sprite), source = entry(sprite + 1), style = entry(sprite + 2);
    vec2 sides = halves(box.z), shown_and_opacity = halves(box.w), texels = halves(source.y);
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * vec2(sides.x, shown_and_opacity.x);
    bool skewed = (style.y | style.z) != 0u;
    mat2 skew = mat2(signed_halves(style.y), signed_halves(style.z));
    pixel = vec2(ivec2(box.xy)) + corner + (corner - sides * 0.5) * skew;
    float ahead = float(int(style.w)) / AHEAD_UNITS;
    float depth = ahead > 0.0 ? hiding_depth(ahead, reach) : -0.999;
    gl_Position = vec4(clip_space(pixel), depth, 1.0);
    // The nudge settles a pixel centre that falls exactly between two texels.
    texel = (corner + 0.004) * texels / sides;
    picture = ivec3(int(source.x), ivec2(texels));
    light_and_opacity = vec4(halves(source.z), halves(source.w).x, shown_and_opacity.y) / 256.0;
    bool blends = steady > 0.0 && !skewed && sides.x > texels.x;
    zoom_and_cut = vec3(blends ? max(sides / texels, 1.0) : vec2(0.0), halves(source.w).y / 256.0);
    overlay = style.x;
}
