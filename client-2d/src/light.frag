#version 100
precision highp float;

varying vec2 uv;
varying vec2 world;
varying vec4 finish;

uniform sampler2D Texture;
uniform sampler2D Lamps;
uniform vec2 MapSize;
uniform vec3 Sky;
// How far into night, seconds, how far the player is indoors, and how far they see.
uniform vec4 Mood;
uniform vec2 Me;
// What the weather leaves of the sky's light, and how thick the air is.
uniform vec4 Air;

const vec3 FLAME = vec3(1.0, 0.62, 0.24);

void main() {
    vec4 ink = texture2D(Texture, uv);
    float night = Mood.x, t = Mood.y;
    vec2 p = floor(world) + 0.5;
    vec3 lamps = texture2D(Lamps, p / MapSize).rgb;
    float flicker = 1.0 + 0.035 * sin(t * 7.0) + 0.02 * sin(t * 11.0);
    float away = distance(p, Me);
    float near_me = max(0.0, 1.0 - away / 70.0);

    float cloud = sin(p.x * 0.011 + p.y * 0.004 + t * 0.07) + sin(p.y * 0.017 - p.x * 0.005 + t * 0.04);
    vec3 outdoors = Sky * Air.rgb * (1.0 - 0.1 * smoothstep(0.7, 1.1, cloud) * (1.0 - night));
    outdoors += (FLAME * lamps.r * flicker + vec3(0.3, 0.26, 0.16) * near_me) * night * finish.b;
    outdoors = min(outdoors, vec3(1.25, 1.08, 1.0)) * (1.0 - 0.5 * Mood.z);
    vec3 indoors = mix(vec3(0.86, 0.8, 0.76), vec3(0.52, 0.45, 0.52), night);
    indoors += FLAME * (lamps.g * flicker + 0.2 * near_me) * mix(0.35, 0.75, night);

    vec3 colour = ink.rgb * (finish.r > 0.75 ? indoors : outdoors);
    float mist = finish.r > 0.75 ? 0.0 : Air.w * (0.62 - 0.45 * near_me + 0.1 * cloud);
    colour = mix(colour, outdoors * 0.85, mist);
    // Beyond sight, where nobody is shown, the world dims a little.
    colour *= 1.0 - 0.16 * smoothstep(Mood.w, Mood.w + 40.0, away);
    if (ink.a > 0.99 && ink.a < 0.994) {
        colour = ink.rgb * flicker;
    } else if (ink.a > 0.994 && ink.a < 0.998 && finish.r < 0.75) {
        colour = mix(colour, vec3(1.0, 0.6 + 0.36 * ink.g, 0.1 + 0.5 * ink.r) * flicker, night);
    }
    colour = mix(colour, vec3(1.0, 0.92, 0.85), finish.g);

    // The middle half of the red channel means a plain, unlit colour.
    if (abs(finish.r - 0.5) < 0.25) {
        colour = vec3((finish.r - 0.26) / 0.48, finish.gb);
    }
    gl_FragColor = vec4(colour, min(1.0, ink.a * 1.02) * finish.a);
}
