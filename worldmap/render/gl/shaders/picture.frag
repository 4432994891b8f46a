uniform sampler2D picture;
in vec2 position;
out vec4 color;

void main() {
    color = texture(picture, position);
}
