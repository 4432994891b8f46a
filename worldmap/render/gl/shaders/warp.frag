// Shows a canvas through a warp. The table has an offset for each column, and then for each row.
uniform sampler2D picture;
uniform float canvas_height;

in vec2 position;  // In the screen's pixels.

out vec4 color;

void main() {
    ivec2 pixel = min(ivec2(position), ivec2(size) - 1);
    vec2 place = uintBitsToFloat(entry(pixel.x).xy) + uintBitsToFloat(entry(int(size.x) + pixel.y).xy);
    color = texelFetch(picture, ivec2(place.x, canvas_height - place.y), 0);
}
