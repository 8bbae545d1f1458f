// People, where scenery hides them.
out vec4 pixel;

void main() {
    pixel = vec4(vec3(0.8, 0.86, 1.0) * (1.0 - 0.4 * night), 1.0);
}
