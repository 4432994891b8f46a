// Each sprite has three entries: (left, top, width, height), (rows shown, and its picture's
// start, width and height), and (overlay, opacity, turn, ahead).
uniform float reach;
uniform vec2 units;  // Of turn and of ahead.
out vec2 texel;
flat out ivec3 picture;
flat out uvec2 style;

void main() {
    int sprite = 3 * (gl_VertexID / 4);
    vec4 box = vec4(ivec4(entry(sprite)));
    ivec4 source = ivec4(entry(sprite + 1));
    uvec4 rest = entry(sprite + 2);
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * vec2(box.z, source.x);
    float turn = float(int(rest.z)) * units.x, ahead = float(int(rest.w)) * units.y;
    mat2 rotation = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    vec2 turned = turn == 0.0 ? corner : box.zw * 0.5 + rotation * (corner - box.zw * 0.5);
    float depth = ahead > 0.0 ? hiding_depth(ahead, reach) : -0.999;
    gl_Position = vec4(clip_space(box.xy + turned), depth, 1.0);
    // The nudge settles a pixel centre that falls exactly between two texels.
    texel = (corner + 0.004) * vec2(source.zw) / box.zw;
    picture = source.yzw;
    style = rest.xy;
}
