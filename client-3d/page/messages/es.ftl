### What only Quarthaven's page says.

element = Elemento
element-fire = Fuego
element-water = Agua
element-stone = Piedra
element-wind = Viento
element-fire-about = Tus rayos son fuertes contra el viento y débiles contra el agua. Tu arte propio, Llama, prende el suelo.
element-water-about = Tus rayos son fuertes contra el fuego y débiles contra la piedra. Tu arte propio, Cura, sana.
element-stone-about = Tus rayos son fuertes contra el agua y débiles contra el viento. Tu arte propio, Muro, alza una barrera.
element-wind-about = Tus rayos son fuertes contra la piedra y débiles contra el fuego. Tu arte propio, Ráfaga, empuja a la gente.
wheel = Cada elemento vence al siguiente:
mana = Maná
spells = Hechizos
spell-bolt = Rayo
spell-ward = Escudo
spell-kindle = Llama
spell-mend = Cura
spell-wall = Muro
spell-gust = Ráfaga
spell-about = { $effect } Gasta { $mana } de maná, y vuelve a estar listo en { $cooldown } segundos.
spell-bolt-about = Vuela hasta { $range } pasos y quita { $power } de salud, salvo que lo pare un muro.
spell-ward-about = Absorbe { $power } de daño, durante { $lasts } segundos como mucho.
spell-kindle-about = Prende el suelo hasta a { $range } pasos. Durante { $lasts } segundos quita { $power } de salud por segundo a quien esté dentro.
spell-mend-about = Da { $power } de salud a ti, o a alguien a { $range } pasos o menos.
spell-wall-about = Alza { $power } piedras hasta a { $range } pasos. Durante { $lasts } segundos cortan el paso, la vista y los rayos, y amortiguan las voces.
spell-gust-about = Empuja { $power } pasos a alguien que esté a { $range } o menos.
spell-hint = { $aims ->
    [ground] Apunta al suelo, o a alguien
    [mend] Apunta a alguien, u otra vez para ti
   *[other] Apunta a alguien
}
spell-hint-picked = { $aims ->
    [ground] Apunta al suelo, u otra vez para { $name }
   *[other] Apunta a alguien, u otra vez para { $name }
}
event-bolt = El rayo de { $actor } alcanza a { $target }{ harm }.
event-bolt_warded = El rayo de { $actor } se rompe en el escudo de { $target }.
event-bolt_stopped = El rayo de { $actor } se rompe en un muro.
event-bolt_lost = El rayo de { $actor } no da a nadie.
event-ward = { $actor } alza un escudo.
event-kindle = { $actor } prende llamas bajo { $target }.
event-kindle_ground = { $actor } prende llamas.
event-burn = Las llamas queman a { $target }{ harm }.
event-scorch = Las llamas consumen { $things }.
event-mend = { $whom ->
    [self] { $actor } se cura{ healing }.
   *[other] { $actor } cura a { $target }{ healing }.
}
event-wall = { $actor } alza un muro.
event-gust = { $actor } empuja a { $target } con una ráfaga.
refused-no_element = Elige un elemento.
refused-no_spell = Ese hechizo no existe.
refused-other_art = Ese es el arte de otro elemento.
refused-no_mana = Te falta maná.
refused-not_ready = Ese hechizo aún no está listo.
refused-at_nobody = Apunta a otra persona.
refused-too_far = Está fuera de alcance.
refused-blocked = Hay un muro en medio.
help-cast = Preparar un hechizo; otra vez, lanzarlo
help-turn = Girar la vista, o arrastrarla
help-magic-title = Magia
help-magic = Lanzas hechizos con las mismas reglas que todos. Tienes { $mana } de maná, y recuperas { $regain } por segundo. Aquí, golpear es acercarse y lanzar un rayo.
help-wheel-title = La rueda
help-wheel-turn = { $winner } vence a { $loser }.
help-wheel = { $turns } Un rayo hace la mitad más al elemento que vence, y la mitad al que lo vence.
help-own-spell = { $spell } (solo { $element })
quality = Calidad de imagen
quality-auto = Automática
quality-auto-at = { $level ->
    [low] Automática (ahora baja)
    [medium] Automática (ahora media)
   *[high] Automática (ahora alta)
}
quality-high = Alta
quality-medium = Media
quality-low = Baja
opening-magic = Tú también haces magia: elige un hechizo, y luego a quién va.
hint-perform = { $input ->
    [touch] Toca Escudo para alzarlo. Para un rayo, toca Rayo y luego a alguien. No lo olvidará.
   *[keys] Pulsa 2 para alzar un escudo. Para un rayo, pulsa 1 y haz clic en alguien. No lo olvidará.
}
action-cast = lanzar
action-bolt = { spell-bolt }
action-ward = { spell-ward }
action-kindle = { spell-kindle }
action-mend = { spell-mend }
action-wall = { spell-wall }
action-gust = { spell-gust }
