// One rectangle over a run of rows.
uniform vec2 run;  // The table's first screen row, and how many it has.
out vec2 pixel;    // Rows count from the table's first.

void main() {
    pixel = vec2((gl_VertexID & 1) == 0 ? 0.0 : size.x, gl_VertexID < 2 ? 0.0 : run.y);
    gl_Position = vec4(clip_space(pixel + vec2(0.0, run.x)), 0.0, 1.0);
}
