in vec3 at;

// 1 where there is no ground below.
uniform float space;

out vec4 pixel;

void main() {
    vec3 way = normalize(at - eye);
    vec3 colour = mix(horizon, skylight * vec3(0.5, 0.85, 1.3) * (1.0 - 0.7 * night), smoothstep(-0.06, 0.3, way.y) * (1.0 - space));
    float sunward = max(dot(way, sun), 0.0);
    colour += sunlight * (0.4 * pow(sunward, 12.0) + 4.0 * step(0.9992, sunward));
    vec3 cell = floor(way * 160.0);
    float star = step(0.996, fract(sin(dot(cell, vec3(12.9, 78.2, 37.7))) * 43758.5));
    colour += star * max(space, night * smoothstep(0.02, 0.2, way.y)) * smoothstep(0.45, 0.1, length(fract(way * 160.0) - 0.5));
    pixel = vec4(colour, 1.0);
}
