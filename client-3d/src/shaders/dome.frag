in vec3 at;
// The share of the way up, and the direction from the middle.
in vec4 colour;

out vec4 pixel;

void main() {
    float height = colour.x, angle = atan(colour.y, colour.z);
    float edge_on = pow(1.0 - abs(dot(normalize(vec3(colour.y, height, colour.z)), normalize(eye - at))), 2.5);
    float curtain = 0.5 + 0.5 * sin(angle * 19.0 + 2.0 * sin(angle * 7.0 + seconds * 0.6) + height * 9.0 + seconds * 0.4);
    float ripple = smoothstep(0.8, 1.0, sin(height * 26.0 - seconds * 1.1 + sin(angle * 5.0) * 1.5));
    float pane = 0.5 + 0.5 * sin(dot(floor(facet(at) * 9.0), vec3(7.1, 3.7, 5.3)) + seconds * 0.9);
    float thickness = 0.02 + 0.42 * edge_on + 0.045 * pane * pane + 0.04 * ripple;
    thickness += (0.18 + 0.32 * curtain) * exp(-height * 7.0) + 0.5 * exp(-height * 70.0);
    vec3 tint = mix(vec3(0.74, 0.5, 1.0), vec3(0.5, 0.96, 1.0), 0.5 + 0.5 * sin(angle * 3.0 + height * 7.0 + seconds * 0.3));
    pixel = vec4(tint, min(thickness, 0.85) * (1.0 - 0.25 * night));
}
