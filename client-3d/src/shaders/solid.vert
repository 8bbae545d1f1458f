in vec4 point;
in vec4 ink;

uniform mat4 camera;
uniform float seconds;
// The building that the player is in, counted from 1, and how far its shell has lifted.
uniform vec2 opened;

out vec3 at;
out vec4 colour;
// Whether it may be cut away, and how far it has dissolved.
flat out vec2 cut;

void main() {
    float kind = point.w;
    at = point.xyz;
    colour = ink;
    float lifted = kind == opened.x ? opened.y : 0.0;
    at.y += lifted * lifted * 2.0;
    if (kind == 0.5) {
        at.xz += sin(seconds * 1.3 + at.x * 0.6 + at.z * 0.4) * 0.035;
    }
    cut = vec2(kind != 0.25 && kind >= 0.0, lifted);
    bool gone = lifted >= 1.0 || (kind < 0.0 && (kind != -opened.x || opened.y == 0.0));
    gl_Position = gone ? vec4(2.0, 2.0, 2.0, 1.0) : camera * vec4(at, 1.0);
}
