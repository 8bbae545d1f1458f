uniform mat4 uncamera;

out vec3 at;

// One triangle that covers the screen, at the far plane.
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.99999, 1.0);
    vec4 far = uncamera * gl_Position;
    at = far.xyz / far.w;
}
