in vec3 at;
in vec4 colour;

out vec4 pixel;

void main() {
    pixel = colour;
}
