// Each sprite has three entries. Names joined by & are the halves of one number.
//   left, top, width & height, rows shown & opacity
//   its picture's start, its picture's width & height, red & green gains, blue gain
//   overlay, turn, ahead
uniform float reach;
out vec2 texel;
flat out ivec3 picture;
flat out vec4 light_and_opacity;
flat out uint overlay;

vec2 halves(uint number) {
    return vec2(int(number & 65535u), int(number >> 16));
}

void main() {
    int sprite = 3 * (gl_VertexID / 4);
    uvec4 box = entry(sprite), source = entry(sprite + 1), style = entry(sprite + 2);
    vec2 sides = halves(box.z), shown_and_opacity = halves(box.w), texels = halves(source.y);
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * vec2(sides.x, shown_and_opacity.x);
    float turn = float(int(style.y)) / TURN_UNITS, ahead = float(int(style.z)) / AHEAD_UNITS;
    mat2 rotation = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    vec2 turned = turn == 0.0 ? corner : sides * 0.5 + rotation * (corner - sides * 0.5);
    float depth = ahead > 0.0 ? hiding_depth(ahead, reach) : -0.999;
    gl_Position = vec4(clip_space(vec2(ivec2(box.xy)) + turned), depth, 1.0);
    // The nudge settles a pixel centre that falls exactly between two texels.
    texel = (corner + 0.004) * texels / sides;
    picture = ivec3(int(source.x), ivec2(texels));
    light_and_opacity = vec4(halves(source.z), halves(source.w).x, shown_and_opacity.y) / 256.0;
    overlay = style.x;
}
