in vec3 at;
in float depth;

out vec4 pixel;

void main() {
    vec3 normal = normalize(facet(at) * vec3(2.2, 1.0, 2.2)), view = normalize(eye - at);
    vec3 water = mix(vec3(0.3, 0.82, 0.8), vec3(0.09, 0.42, 0.68), smoothstep(0.0, 1.5, depth));
    // Crests, which go on where the mesh is too coarse for waves.
    vec2 swell = at.xz + 1.5 * sin(at.zx * 0.31 + seconds * 0.4);
    water += 0.07 * smoothstep(0.7, 0.85, sin(swell.x * 0.7 + seconds * 0.5) * sin(swell.y * 1.9 - seconds * 0.7));
    float surf = sin(depth * 13.0 + seconds * 1.5 + sin(at.x * 0.8) + sin(at.z * 0.7));
    float foam = max(1.0 - smoothstep(0.09, 0.12, depth), smoothstep(0.86, 0.92, surf) * (1.0 - smoothstep(0.2, 0.65, depth)));
    vec3 colour = mix(water, vec3(1.0), foam * 0.85) * (skylight + sunlight * max(dot(normal, sun), 0.0));
    colour = mix(colour, horizon, 0.6 * pow(1.0 - max(dot(normal, view), 0.0), 4.0));
    colour += sunlight * 0.6 * pow(max(dot(reflect(-sun, normal), view), 0.0), 40.0);
    pixel = vec4(misted(colour, at), max(foam * 0.9, 0.6 + 0.4 * smoothstep(0.0, 1.1, depth)));
}
