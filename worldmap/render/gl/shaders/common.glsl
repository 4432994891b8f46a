// Put before every shader, after the constants in programs.py.
precision highp float;
precision highp int;

uniform usampler2D table;  // This layer's numbers, four to a texel.
uniform vec2 size;         // Of the frame, in pixels.

// Flat arrays are stored in textures that are 1 << PITCH_BITS wide.
ivec2 at(int index) {
    return ivec2(index & ((1 << PITCH_BITS) - 1), index >> PITCH_BITS);
}

uvec4 entry(int index) {
    return texelFetch(table, at(index), 0);
}

vec4 unpacked(uint pixel) {
    return vec4(ivec4((uvec4(pixel) >> uvec4(0u, 8u, 16u, 24u)) & 255u)) * (1.0 / 255.0);
}

// Pixels count from the top left.
vec2 clip_space(vec2 pixel) {
    return (pixel / size * 2.0 - 1.0) * vec2(1.0, -1.0);
}

// Lights a premultiplied colour, and lays an overlay over as much of it as is opaque.
vec4 shaded(vec4 color, vec3 gain, uint packed_overlay) {
    vec4 overlay = unpacked(packed_overlay);
    return vec4(color.rgb * gain * (1.0 - overlay.a) + overlay.rgb * color.a, color.a);
}

// Nearer land hides what is farther ahead. What is behind the eye's foot hides almost nothing.
float hiding_depth(float ahead, float reach) {
    return min(max(ahead, -0.001 * ahead) / reach, 1.0) * 1.9 - 0.99;
}
