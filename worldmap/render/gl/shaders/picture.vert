// One rectangle over the whole viewport.
uniform vec4 corners;  // Texture coordinates at the top left, then at the bottom right.
out vec2 position;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    position = mix(corners.xy, corners.zw, corner);
    gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
}
