in vec4 point;
// The depth of the water, and how far it is from the flat open sea.
in vec4 ink;

uniform mat4 camera;
uniform float seconds;

out vec3 at;
out float depth;

void main() {
    at = point.xyz;
    at.y = 0.07 * sin(at.x * 0.9 + at.z * 0.5 + seconds * 1.2) + 0.06 * sin(at.z * 1.3 - at.x * 0.7 + seconds * 0.9);
    at.y *= ink.y;
    depth = ink.x + at.y;
    gl_Position = camera * vec4(at, 1.0);
}
