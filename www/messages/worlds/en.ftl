### The bundled worlds' own texts, exactly as their game.toml has them. A test keeps the two alike.
### The page translates a text only if it is here, so one that an author has changed stays as written.

## Each world as a whole

blurb-oakhollow = The gate is barred, the bread is running out, and twelve sacks are gone from a locked granary. One of ten villagers did it, drawn anew for each world.
opening-oakhollow = You came in just before they barred the gate. Now grain is missing, and people look twice at strangers. Someone here knows where it went.
question-oakhollow = Who robbed the granary?
blurb-quarthaven = The archmage has vanished, the Veil has sealed the isle, and a grimoire is missing. Twelve mages disagree about who rules next.
opening-quarthaven = You came to study for a week, and the Veil closed behind you. Every tower wants your word on its side, and none of them trusts you.
question-quarthaven = Who took the Grimoire of Tides?

## Places

place-square = the square
place-well = the well
place-market-stall = the market stall
place-tavern = the tavern
place-bar = the bar
place-chapel = the chapel
place-graveyard = the graveyard
place-smithy = the smithy
place-anvil = the anvil
place-granary = the granary
place-gate = the gate
place-fields = the fields
place-pond = the pond
place-guardhouse = the guardhouse
place-osrics-house = Osric's house
place-hildes-house = Hilde's house
place-agness-cottage = Agnes's cottage
place-elsbeths-cottage = Elsbeth's cottage
place-wats-cottage = Wat's cottage
place-rowans-hut = Rowan's hut
place-moonpool = the Moonpool
place-hall = the hall
place-obelisk = the obelisk
place-fire-tower = the Fire Tower
place-water-tower = the Water Tower
place-stone-tower = the Stone Tower
place-wind-tower = the Wind Tower
place-hall-steps = the hall steps
place-crystal-grove = the crystal grove
place-landing = the landing
place-south-path = the south path

## Roles

role-traveller = traveller
role-pedlar = pedlar
role-pilgrim = pilgrim
role-minstrel = minstrel
role-hunter = hunter
role-guard = guard
role-cleric = cleric
role-tavern-keeper = tavern keeper
role-smith = smith
role-merchant = merchant
role-granary-keeper = granary keeper
role-widow = widow
role-herbalist = herbalist
role-farmhand = farmhand
role-poacher = poacher
role-apprentice = apprentice
role-scholar = scholar
role-envoy = envoy
role-hedge-mage = hedge mage
role-warden-of-fire = warden of fire
role-young-pyromancer = young pyromancer
role-keeper-of-lamps = keeper of lamps
role-warden-of-water = warden of water
role-healer = healer
role-seer = seer
role-warden-of-stone = warden of stone
role-battle-mage = battle mage
role-archivist = archivist
role-warden-of-wind = warden of wind
role-courier = courier
role-novice = novice
