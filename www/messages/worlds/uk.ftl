### The bundled worlds' own texts, translated from en.ftl in this folder.

## Each world as a whole

blurb-oakhollow = Браму замкнено, хліб закінчується, а із замкненої комори зникло дванадцять мішків. Винен один із десяти селян — у кожному світі його обирає жереб.
opening-oakhollow = Ви ввійшли якраз перед тим, як замкнули браму. Тепер зникло зерно, і на чужинців дивляться скоса. Хтось тут знає, куди воно поділося.
question-oakhollow = Хто обікрав комору?
blurb-quarthaven = Архімаг зник, Завіса запечатала острів, а ґримуар пропав. Дванадцять магів сперечаються, хто правитиме далі.
opening-quarthaven = Ви приїхали повчитися на тиждень, і Завіса зімкнулася за вами. Кожна вежа хоче вашого голосу, і жодна вам не довіряє.
question-quarthaven = Хто взяв Ґримуар Припливів?

## Places

place-square = майдан
place-well = криниця
place-market-stall = ятка
place-tavern = корчма
place-bar = шинквас
place-chapel = каплиця
place-graveyard = цвинтар
place-smithy = кузня
place-anvil = ковадло
place-granary = комора
place-gate = брама
place-fields = поля
place-pond = ставок
place-guardhouse = вартівня
place-osrics-house = дім Osric
place-hildes-house = дім Hilde
place-agness-cottage = хата Agnes
place-elsbeths-cottage = хата Elsbeth
place-wats-cottage = хата Wat
place-rowans-hut = хижа Rowan
place-moonpool = Місячний ставок
place-hall = зала
place-obelisk = обеліск
place-fire-tower = Вежа Вогню
place-water-tower = Вежа Води
place-stone-tower = Вежа Каменю
place-wind-tower = Вежа Вітру
place-hall-steps = сходи зали
place-crystal-grove = кришталевий гай
place-landing = причал
place-south-path = південна стежка

## Roles

role-traveller = мандрівник
role-pedlar = коробейник
role-pilgrim = прочанин
role-minstrel = менестрель
role-hunter = мисливець
role-guard = вартовий
role-cleric = священник
role-tavern-keeper = корчмарка
role-smith = коваль
role-merchant = купець
role-granary-keeper = комірниця
role-widow = вдова
role-herbalist = травниця
role-farmhand = наймит
role-poacher = браконьєр
role-apprentice = учень
role-scholar = науковець
role-envoy = посланець
role-hedge-mage = маг-самоук
role-warden-of-fire = страж вогню
role-young-pyromancer = юний піромант
role-keeper-of-lamps = доглядач ліхтарів
role-warden-of-water = страж води
role-healer = цілитель
role-seer = провидець
role-warden-of-stone = страж каменю
role-battle-mage = бойовий маг
role-archivist = архіваріус
role-warden-of-wind = страж вітру
role-courier = гонець
role-novice = новачок
