in vec3 at;
in vec4 colour;
flat in vec2 cut;

uniform highp sampler2D shadows;
uniform mat4 sun_camera;
// One texel of the shadow map; 0 when there is none.
uniform float texel;
// The player's chest, and the width of the view to keep clear round it.
uniform vec4 me;
uniform int lamp_count;
// Each lamp's place and reach.
uniform vec4 lamps[8];
uniform vec3 lamp_colours[8];

out vec4 pixel;

float sunlit(vec3 normal) {
    if (texel == 0.0) return 1.0;
    vec3 seen = (sun_camera * vec4(at + normal * texel * 150.0, 1.0)).xyz * 0.5 + 0.5;
    if (max(abs(seen.x - 0.5), abs(seen.y - 0.5)) > 0.499) return 1.0;
    vec2 grid = seen.xy / texel - 0.5, part = fract(grid), corner = (floor(grid) + 0.5) * texel;
    vec4 depths = vec4(
        textureLod(shadows, corner, 0.0).r, textureLod(shadows, corner + vec2(texel, 0.0), 0.0).r,
        textureLod(shadows, corner + vec2(0.0, texel), 0.0).r, textureLod(shadows, corner + texel, 0.0).r);
    vec4 lit = step(seen.z - 0.0004, depths);
    return mix(mix(lit.x, lit.y, part.x), mix(lit.z, lit.w, part.x), part.y);
}

void main() {
    vec3 normal = facet(at);

    // Whatever stands between the eye and the player is screened out.
    vec3 sightline = me.xyz - eye;
    float along = dot(at - eye, sightline) / dot(sightline, sightline);
    float aside = distance(at, eye + sightline * along) / max(along, 0.01);
    bool before = dot((at - me.xyz).xz, normalize(sightline.xz)) < -0.7 && at.y > me.y - 0.2;
    float hole = before ? cut.x * (1.0 - smoothstep(me.w * 0.8, me.w + 0.001, aside)) : 0.0;
    float screen = fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)));
    if (max(hole, cut.y) > screen) discard;

    vec3 light = skylight * (0.8 + 0.2 * normal.y) + sunlight * max(dot(normal, sun), 0.0) * sunlit(normal);
    for (int n = 0; n < lamp_count; n++) {
        vec3 toward = lamps[n].xyz - at;
        float near = max(0.0, 1.0 - length(toward) / lamps[n].w);
        light += lamp_colours[n] * near * near * (0.65 + 0.35 * dot(normal, normalize(toward)));
    }
    float glow = max(colour.a, -colour.a * night);
    light = mix(min(light, 1.3), vec3(1.0 + 0.16 * dot(normal, sun)), glow);
    pixel = vec4(misted(colour.rgb * light, at), 1.0);
}
