// Lifts the slices by the heights. Each slice has two entries: (ahead, half width, and the depth
// and drop at height 0), and (smoothing, fog). `Slices` in layers.py explains the uniforms.
uniform sampler2D land;
uniform int columns;
uniform vec4 axes;        // One tile to the right, then one tile ahead, on the map.
uniform vec4 land_place;  // Where the eye's foot is in `land`, then the size of a tile there.
uniform vec2 per_height;
uniform float centre_x, focal, flare, nearest, reach;

out vec4 ground;  // Tiles east and south of the eye's foot, tiles ahead, and a pixel's width.
out float sun, fog, up;

void main() {
    int slice = gl_VertexID / (columns + 1), column = gl_VertexID - slice * (columns + 1);
    vec4 line = uintBitsToFloat(entry(2 * slice));
    vec4 style = uintBitsToFloat(entry(2 * slice + 1));
    float ahead = line.x, right = line.y * (2.0 * float(column) / float(columns) - 1.0);
    vec2 offset = right * axes.xy + ahead * axes.zw;
    vec2 height_and_sun = textureLod(land, land_place.xy + offset * land_place.zw, style.x).xy;
    vec2 depth_and_drop = line.zw + per_height * height_and_sun.x;
    float depth = max(depth_and_drop.x, nearest);
    float spread = (depth + flare) / focal;
    vec2 pixel = vec2(centre_x + right / spread, depth_and_drop.y / depth);
    gl_Position = vec4(clip_space(pixel), hiding_depth(ahead, reach), 1.0) * depth;
    ground = vec4(offset, ahead, spread);
    sun = height_and_sun.y;
    fog = style.y;
    up = height_and_sun.x;
}
