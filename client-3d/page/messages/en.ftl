### What only Quarthaven's page says.

element = Element
element-fire = Fire
element-water = Water
element-stone = Stone
element-wind = Wind
element-fire-about = Your bolts are strong against wind, and weak against water. Your own art, Kindle, sets the ground alight.
element-water-about = Your bolts are strong against fire, and weak against stone. Your own art, Mend, heals.
element-stone-about = Your bolts are strong against water, and weak against wind. Your own art, Wall, raises a barrier.
element-wind-about = Your bolts are strong against stone, and weak against fire. Your own art, Gust, throws people back.
wheel = Each element beats the next:
mana = Mana
spells = Spells
spell-bolt = Bolt
spell-ward = Ward
spell-kindle = Kindle
spell-mend = Mend
spell-wall = Wall
spell-gust = Gust
spell-about = { $effect } It takes { $mana } mana, and is ready again in { $cooldown } seconds.
spell-bolt-about = Flies up to { $range } paces and takes { $power } health, unless a wall stops it.
spell-ward-about = Absorbs { $power } harm, for up to { $lasts } seconds.
spell-kindle-about = Sets the ground alight up to { $range } paces off. For { $lasts } seconds it takes { $power } health a second from anyone in it.
spell-mend-about = Gives { $power } health to you, or to someone within { $range } paces.
spell-wall-about = Raises { $power } standing stones up to { $range } paces off. For { $lasts } seconds they stop feet, sight and bolts, and muffle voices.
spell-gust-about = Throws someone within { $range } paces back by { $power }.
spell-hint = { $aims ->
    [ground] Aim at the ground, or someone
    [mend] Aim at someone, or press again for yourself
   *[other] Aim at someone
}
spell-hint-picked = { $aims ->
    [ground] Aim at the ground, or press again for { $name }
   *[other] Aim at someone, or press again for { $name }
}
event-bolt = { $actor }’s bolt hits { $target }{ harm }.
event-bolt_warded = { $actor }’s bolt breaks on { $target }’s ward.
event-bolt_stopped = { $actor }’s bolt breaks on a wall.
event-bolt_lost = { $actor }’s bolt hits nobody.
event-ward = { $actor } raises a ward.
event-kindle = { $actor } kindles flames under { $target }.
event-kindle_ground = { $actor } kindles flames.
event-burn = Flames burn { $target }{ harm }.
event-scorch = Flames burn up { $things }.
event-mend = { $whom ->
    [self] { $actor } heals{ healing }.
   *[other] { $actor } mends { $target }{ healing }.
}
event-wall = { $actor } raises a wall.
event-gust = { $actor } throws { $target } back with a gust.
refused-no_element = Choose an element.
refused-no_spell = There is no such spell.
refused-other_art = That is another element’s art.
refused-no_mana = You have too little mana.
refused-not_ready = That spell is not ready yet.
refused-at_nobody = Aim it at someone else.
refused-too_far = That is out of range.
refused-blocked = A wall is in the way.
help-cast = Ready a spell; again to cast it
help-turn = Turn the view, or drag it
help-magic-title = Magic
help-magic = You cast by the same rules as everyone. You have { $mana } mana, and regain { $regain } a second. Here, to strike is to close in and throw a bolt.
help-wheel-title = The wheel
help-wheel-turn = { $winner } beats { $loser }.
help-wheel = { $turns } A bolt does half as much again to the element it beats, and half to the one that beats it.
help-own-spell = { $spell } ({ $element } only)
quality = Picture quality
quality-auto = Automatic
quality-auto-at = { $level ->
    [low] Automatic (now low)
    [medium] Automatic (now medium)
   *[high] Automatic (now high)
}
quality-high = High
quality-medium = Medium
quality-low = Low
opening-magic = You are a mage too: choose a spell, and then whom it is for.
hint-perform = { $input ->
    [touch] Tap Ward to raise one. For a bolt, tap Bolt and then someone. They will not forget it.
   *[keys] Press 2 to raise a ward. For a bolt, press 1 and click someone. They will not forget it.
}
action-cast = cast
action-bolt = { spell-bolt }
action-ward = { spell-ward }
action-kindle = { spell-kindle }
action-mend = { spell-mend }
action-wall = { spell-wall }
action-gust = { spell-gust }
