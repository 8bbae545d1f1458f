### What only Quarthaven's page says.

element = Стихія
element-fire = Вогонь
element-water = Вода
element-stone = Камінь
element-wind = Вітер
element-fire-about = Ваші стріли сильні проти вітру й слабкі проти води. Ваші власні чари, Полум’я, підпалюють землю.
element-water-about = Ваші стріли сильні проти вогню й слабкі проти каменю. Ваші власні чари, Зцілення, лікують.
element-stone-about = Ваші стріли сильні проти води й слабкі проти вітру. Ваші власні чари, Стіна, зводять перепону.
element-wind-about = Ваші стріли сильні проти каменю й слабкі проти вогню. Ваші власні чари, Порив, відкидають людей.
wheel = Кожна стихія долає наступну:
mana = Мана
spells = Чари
spell-bolt = Стріла
spell-ward = Оберіг
spell-kindle = Полум’я
spell-mend = Зцілення
spell-wall = Стіна
spell-gust = Порив
spell-about = { $effect } Бере { $mana } мани; знову можна за { $cooldown } с.
spell-bolt-about = Летить до { $range } кроків і забирає { $power } здоров’я, якщо її не спинить стіна.
spell-ward-about = Поглинає { $power } шкоди, діє до { $lasts } с.
spell-kindle-about = Підпалює землю на відстані до { $range } кроків. Протягом { $lasts } с забирає { $power } здоров’я за секунду в кожного у вогні.
spell-mend-about = Дає { $power } здоров’я вам або комусь у межах { $range } кроків.
spell-wall-about = Зводить { $power } камені на відстані до { $range } кроків. Протягом { $lasts } с вони спиняють ноги, погляд і стріли та приглушують голоси.
spell-gust-about = Відкидає когось у межах { $range } кроків на { $power }.
spell-hint = { $aims ->
    [ground] Цільтеся в землю або в когось
    [mend] Цільтеся в когось, або ще раз — на себе
   *[other] Цільтеся в когось
}
spell-hint-picked = { $aims ->
    [ground] Цільтеся в землю, або ще раз: { $name }
   *[other] Цільтеся в когось, або ще раз: { $name }
}
event-bolt = { $actor } влучає стрілою, { $target } дістає рану{ harm }.
event-bolt_warded = { $actor } пускає стрілу, та { $target } має оберіг.
event-bolt_stopped = { $actor } пускає стрілу, і вона б’ється об стіну.
event-bolt_lost = { $actor } пускає стрілу й ні в кого не влучає.
event-ward = { $actor } ставить оберіг.
event-kindle = { $actor } розпалює полум’я там, де стоїть { $target }.
event-kindle_ground = { $actor } розпалює полум’я.
event-burn = { $target } горить{ harm }.
event-scorch = У полум’ї згорає: { $things }.
event-mend = { $whom ->
    [self] { $actor } зцілюється{ healing }.
   *[other] { $actor } лікує, { $target } одужує{ healing }.
}
event-wall = { $actor } зводить стіну.
event-gust = { $actor } здіймає порив, { $target } відлітає.
refused-no_element = Оберіть стихію.
refused-no_spell = Таких чарів немає.
refused-other_art = Це чари іншої стихії.
refused-no_mana = У вас замало мани.
refused-not_ready = Ці чари ще не готові.
refused-at_nobody = Цільтеся в когось іншого.
refused-too_far = Це задалеко.
refused-blocked = Заважає стіна.
help-cast = Приготувати чари; ще раз — накласти
help-turn = Повернути огляд, або тягніть його
help-magic-title = Магія
help-magic = Ви чаклуєте за тими самими правилами, що й усі. У вас { $mana } мани, і щосекунди повертається { $regain }. Ударити тут означає наблизитися й пустити стрілу.
help-wheel-title = Коло стихій
help-wheel-turn = { $winner } долає стихію «{ $loser }».
help-wheel = { $turns } Стріла завдає в півтора раза більше стихії, яку долає, і вдвічі менше тій, що долає її.
help-own-spell = { $spell } (лише { $element })
quality = Якість зображення
quality-auto = Автоматична
quality-auto-at = { $level ->
    [low] Автоматична (зараз низька)
    [medium] Автоматична (зараз середня)
   *[high] Автоматична (зараз висока)
}
quality-high = Висока
quality-medium = Середня
quality-low = Низька
opening-magic = Ви теж маг: оберіть закляття, а тоді ціль.
hint-perform = { $input ->
    [touch] Торкніться «Оберіг». Для стріли — «Стріла», а тоді ціль. Вам цього не забудуть.
   *[keys] Натисніть 2, щоб поставити оберіг. Для стріли — 1, а тоді ціль. Вам цього не забудуть.
}
action-cast = чаклувати
action-bolt = { spell-bolt }
action-ward = { spell-ward }
action-kindle = { spell-kindle }
action-mend = { spell-mend }
action-wall = { spell-wall }
action-gust = { spell-gust }
