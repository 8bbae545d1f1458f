### The bundled worlds' own texts, translated from en.ftl in this folder.

## Each world as a whole

blurb-oakhollow = El portón está atrancado, el pan se acaba y faltan doce sacos de un granero cerrado. Fue uno de los diez aldeanos, sorteado de nuevo en cada mundo.
opening-oakhollow = Entraste justo antes de que atrancaran el portón. Ahora falta grano, y la gente mira dos veces a los forasteros. Alguien de aquí sabe adónde fue.
question-oakhollow = ¿Quién robó el granero?
blurb-quarthaven = El archimago ha desaparecido, el Velo ha sellado la isla y falta un grimorio. Doce magos discuten quién gobernará.
opening-quarthaven = Viniste a estudiar una semana, y el Velo se cerró tras de ti. Cada torre quiere tu apoyo, y ninguna se fía de ti.
question-quarthaven = ¿Quién se llevó el Grimorio de las Mareas?

## Places

place-square = la plaza
place-well = el pozo
place-market-stall = el puesto del mercado
place-tavern = la taberna
place-bar = la barra
place-chapel = la capilla
place-graveyard = el cementerio
place-smithy = la herrería
place-anvil = el yunque
place-granary = el granero
place-gate = el portón
place-fields = los campos
place-pond = el estanque
place-guardhouse = la casa de guardia
place-osrics-house = la casa de Osric
place-hildes-house = la casa de Hilde
place-agness-cottage = la casita de Agnes
place-elsbeths-cottage = la casita de Elsbeth
place-wats-cottage = la casita de Wat
place-rowans-hut = la choza de Rowan
place-moonpool = el Estanque Lunar
place-hall = el salón
place-obelisk = el obelisco
place-fire-tower = la Torre del Fuego
place-water-tower = la Torre del Agua
place-stone-tower = la Torre de la Piedra
place-wind-tower = la Torre del Viento
place-hall-steps = la escalinata del salón
place-crystal-grove = la arboleda de cristal
place-landing = el embarcadero
place-south-path = el sendero del sur

## Roles

role-traveller = caminante
role-pedlar = buhonero
role-pilgrim = peregrino
role-minstrel = juglar
role-hunter = cazador
role-guard = guardia
role-cleric = clérigo
role-tavern-keeper = tabernera
role-smith = herrero
role-merchant = mercader
role-granary-keeper = encargada del granero
role-widow = viuda
role-herbalist = herbolaria
role-farmhand = peón
role-poacher = cazador furtivo
role-apprentice = aprendiz
role-scholar = erudito
role-envoy = emisario
role-hedge-mage = mago errante
role-warden-of-fire = guardián del fuego
role-young-pyromancer = joven piromante
role-keeper-of-lamps = guarda de los faroles
role-warden-of-water = guardián del agua
role-healer = sanador
role-seer = vidente
role-warden-of-stone = guardián de la piedra
role-battle-mage = mago de batalla
role-archivist = archivista
role-warden-of-wind = guardián del viento
role-courier = correo
role-novice = principiante
