// Lifts the slices by the heights. Each slice has two entries: (ahead, half width, and the depth
// and drop at height 0), and (smoothing, fog).
uniform sampler2D land;
uniform sampler2D clouds;
uniform int columns;
uniform vec4 axes;        // One tile to the right, then one tile ahead, on the map.
uniform vec4 land_place;  // Where the eye's foot is in `land`, then the size of a tile there.
uniform vec4 cloud_place;
uniform float shadows;
uniform vec2 per_height;  // What a tile of height adds to depth and to drop.
uniform vec4 lens;        // Centre x, focal length, flare, nearest depth.
uniform float reach;

out vec4 ground;  // Tiles east and south of the eye's foot, tiles ahead, and a pixel's width.
out vec2 air;     // Sunlight and fog.

void main() {
    int slice = gl_VertexID / (columns + 1);
    vec4 line = uintBitsToFloat(entry(2 * slice));
    vec4 style = uintBitsToFloat(entry(2 * slice + 1));
    float right = line.y * (2.0 * float(gl_VertexID - slice * (columns + 1)) / float(columns) - 1.0);
    vec2 offset = right * axes.xy + line.x * axes.zw;
    vec2 here = textureLod(land, land_place.xy + offset * land_place.zw, style.x).xy;
    float cover = 0.0;
    if (shadows > 0.0) {
        cover = textureLod(clouds, cloud_place.xy + offset * cloud_place.zw, 0.0).a;
    }
    vec2 seen = line.zw + per_height * here.x;
    float depth = max(seen.x, lens.w);
    float spread = (depth + lens.z) / lens.y;
    vec2 pixel = vec2(lens.x + right / spread, seen.y / depth);
    gl_Position = vec4(clip_space(pixel), hiding_depth(line.x, reach), 1.0) * depth;
    ground = vec4(offset, line.x, spread);
    air = vec2(here.y * (1.0 - cover * shadows), style.y);
}
