// Put before rows.frag. A program of its own spares ground with no shadows the lookup.
#define SHADOWS
uniform sampler2D clouds;
uniform vec4 cloud_axes;  // Where in `clouds` one p leads, then one q.
uniform vec2 cloud_origin;
uniform float shadows;

float sunlight(vec2 point) {
    vec2 position = mat2(cloud_axes.xy, cloud_axes.zw) * point + cloud_origin;
    return 1.0 - textureLod(clouds, position, 0.0).a * shadows;
}
