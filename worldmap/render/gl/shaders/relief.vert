// Lifts the slices by the heights. Each slice has two entries: (ahead, half width, and the depth
// and drop at height 0), and (smoothing, fog). `Slices` in layers.py explains the uniforms.
uniform sampler2D land;
uniform int columns;
uniform vec4 axes;        // One tile to the right, then one tile ahead, on the map.
uniform vec4 land_place;  // Where the eye's foot is in `land`, then the size of a tile there.
uniform vec2 per_height;
uniform float centre_x, focal, flare, nearest, reach;

uniform vec4 sunlight;    // The way towards the sun, its gradient, and the steepness for slopes.
uniform vec3 sunshine;    // Its contrast and its shadows, then the tiles between samples of land.

out vec4 ground;  // Tiles east and south of the eye's foot, tiles ahead, and a pixel's width.
out float sun, fog, up;

vec2 land_at(vec2 offset, float smoothing) {
    return textureLod(land, land_place.xy + offset * land_place.zw, smoothing).xy;
}

float gradient_to(float far, vec2 offset, float height, float smoothing) {
    return (land_at(offset + sunlight.xy * far, smoothing).x - height) / far;
}

float sunlight_on(vec2 here, vec2 offset, float smoothing) {
    float near = sunshine.z * exp2(smoothing);
    float direct = (1.0 - gradient_to(near, offset, here.x, smoothing) / sunlight.w) * here.y;
    float lit = clamp(mix(AMBIENT, 1.0, direct), AMBIENT, BRIGHTEST);
    if (sunshine.y > 0.0) {
        float probes[5] = PROBES, steepest = -1e9;
        for (int n = 0; n < 5; n++) {
            steepest = max(steepest, gradient_to(near + probes[n], offset, here.x, floor(smoothing)));
        }
        float hidden = clamp((steepest - sunlight.z) / PENUMBRA + 0.3, 0.0, 1.0) * sunshine.y;
        lit = mix(lit, min(lit, SHADOWED), hidden);
    }
    return mix(1.0, lit, sunshine.x);
}

void main() {
    int slice = gl_VertexID / (columns + 1), column = gl_VertexID - slice * (columns + 1);
    vec4 line = uintBitsToFloat(entry(2 * slice));
    vec4 style = uintBitsToFloat(entry(2 * slice + 1));
    float ahead = line.x, right = line.y * (2.0 * float(column) / float(columns) - 1.0);
    vec2 offset = right * axes.xy + ahead * axes.zw;
    vec2 here = land_at(offset, style.x);
    vec2 depth_and_drop = line.zw + per_height * here.x;
    float depth = max(depth_and_drop.x, nearest);
    float spread = (depth + flare) / focal;
    vec2 pixel = vec2(centre_x + right / spread, depth_and_drop.y / depth);
    gl_Position = vec4(clip_space(pixel), hiding_depth(ahead, reach), 1.0) * depth;
    ground = vec4(offset, ahead, spread);
    sun = sunlight_on(here, offset, style.x);
    fog = style.y;
    up = here.x;
}
