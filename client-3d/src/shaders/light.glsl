// Put before every fragment shader.

uniform vec3 eye;
// Toward the sun, or the moon.
uniform vec3 sun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 horizon;
uniform float night;
uniform float seconds;
uniform vec2 mist;

// Far things sink into the sky's colour.
vec3 misted(vec3 colour, vec3 at) {
    return mix(colour, horizon, smoothstep(mist.x, mist.y, distance(at, eye)));
}

vec3 facet(vec3 at) {
    return normalize(cross(dFdx(at), dFdy(at)));
}
