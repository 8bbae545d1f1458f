## This language

language = Language
language-name = English
# For prompts, which are in English.
language-in-english = English
language-about = The interface was translated by a language model.

## Every page

product = Unscripted
tagline = Nobody here has a script.
pitch = Mystery games that you play in this tab. A language model decides every suspect’s every step and word, while you watch. Whisper, bargain, lie or start a fight: they remember it.

## Starting

loading = Loading { $game }…
needs-script = This game needs JavaScript. Allow it for this page and reload.
fault-webgl = This browser gives the page no WebGL 2, so it cannot draw. Turn on hardware acceleration in the browser’s settings, or try another browser.
fault-start = The game could not start. Check your connection and reload.
workshop-back = Back to the workshop
workshop-copy = Copy into the workshop
workshop-copy-about = The workshop shows this world’s secrets.
fault-link-damaged = This link is cut off or damaged. Some chat programs shorten long links. Ask for it again, or for the world’s file.
fault-link-huge = This link holds more than a world may be, so it was not opened.
fault-link-later = This link was made by a later release of this site.
fault-world = This world cannot be played:
fault-lost = The browser took its graphics away from the page. If the game does not come back by itself, reload.
fault-crash = The game stopped on an error. Reload to play again.
reload = Reload

## Joining

join-you = Who are you?
join-name = Name
join-no-name = Tell the others what to call you.
join-role = Calling
join-preview = Your look
join-shuffle = Shuffle look
join-dress = Change your look
join-play = Play
join-names = Robin Wren Juniper Fenn Linnet Corin Perrin Sable
join-sign-in = Sign in with OpenRouter
join-sign-in-about = The model runs there, for about 10 cents an hour, up to a daily cap.
join-other-minds = Paste a key, and other ways
join-change = Change
join-stay = Stay signed in, in this browser
join-whither = Friends and options
join-watch = Watch a recording
find-server = Find my own server
find-looking = Looking on this computer…
find-none = No Ollama, LM Studio or llama-server answers on this computer. Start one, and look again.
glance-free = It costs nothing.
glance-cap = It spends at most ${ $usd } a day.
done = Done
join-continue = Continue
join-mindless = Look around without a model
look-skin = Skin
look-hair = Hair
look-hair_colour = Hair colour
look-beard = Beard
look-hat = Hat
look-outfit = Clothes
look-colour = Colour
look-tool = Carrying
look-spectacles = Spectacles
part-none = none
part-tan = tan
part-pale = pale
part-ruddy = ruddy
part-dark = dark
part-short = short
part-long = long
part-braid = braid
part-bun = bun
part-curly = curly
part-bald = bald
part-blond = blond
part-hood = hood
part-cap = cap
part-straw = straw
part-kerchief = kerchief
part-helmet = helmet
part-pointed = pointed
part-tunic = tunic
part-dress = dress
part-robe = robe
part-apron = apron
part-armour = armour
part-green = green
part-teal = teal
part-blue = blue
part-purple = purple
part-rose = rose
part-red = red
part-orange = orange
part-yellow = yellow
part-brown = brown
part-white = white
part-grey = grey
part-black = black
part-staff = staff
part-spear = spear
part-hammer = hammer
part-hoe = hoe
part-basket = basket
part-keys = keys
part-bow = bow
part-fedora = fedora
part-bowler = bowler
part-top_hat = top hat
part-cloche = cloche
part-peaked_cap = peaked cap
part-beanie = beanie
part-space_helmet = space helmet
part-suit = suit
part-coat = coat
part-uniform = uniform
part-overalls = overalls
part-round = round
part-shades = dark

## Where to play

venue-title = Where, and with whom?
venue-invited = Invitation
venue-known = Private
venue-alone = Alone
venue-public = Public
venue-private = New private
venue-invited-about = The private world that your link leads to.
venue-known-about = A private world that you have played in. You come back as who you were there.
venue-personal-about = This is a personal link: you come in as whoever made it.
venue-alone-about = A world of your own, in this tab.
venue-public-about = A shared world, open to anyone who can reach the relay.
venue-private-about = A shared world for those you invite. You get a link once you are in.
pace = Pace
pace-lively = Lively: quick answers
pace-human = Human: they type
venue-relay = Relay
venue-relay-about = The address of the program that shares the world. One of the friends runs it.
whose-public = The public world of { $relay }.
whose-private = Your private world, on { $relay }.
whose-invited = A private world on { $relay }. You are a guest.
venue-bad-relay = Give the relay’s address, as in wss://relay.example.org or 192.168.1.20:9000.
venue-relay-thinks = This relay thinks for the characters itself, so you need no key. What you say goes to its model.

## Choosing a mind

setup-title = Who thinks for the characters?
setup-openrouter = OpenRouter
setup-server = My own server
setup-tab = In this tab
setup-key = OpenRouter key
setup-paste-key = or paste a key
setup-get-key = Get one
setup-models = Model, then fallbacks
setup-default-models = The default model
setup-preset = Kind of server
setup-any-url = or any OpenAI-compatible address
preset-other = Choose…
presets-home = At home
presets-hosted = Hosted
preset-ollama = Ollama
preset-lmstudio = LM Studio
preset-llama = llama-server
setup-url = Address
setup-model = Model
setup-server-key = Key, if it needs one
setup-slow = It is slow: ask one thing at a time, and wait
setup-free = This server is free
setup-price = Its price for a million tokens:
setup-price-in = in $
setup-price-out = out $
setup-unpriced = With no price, only calls can be capped. Calls a day:
setup-remember = Remember the key here
setup-cap = Each day, spend at most $
setup-others = of which on other players $
setup-ceiling = Calls a minute
setup-bad-calls = Give a whole number of calls, from 1 to { $most }.
setup-bad-amount = Give an amount from 0 to { $most }, as in 0.25.
setup-sharing = Your key never goes to the relay. Instead, prompts come to the tab of whoever pays. They hold secrets and overheard whispers, yours too, and a payer who digs can read them or forge a reply.
setup-agree = I agree to receive prompts and pay for them
setup-must-agree = Tick the box to lend your mind to this world, or join without one.
setup-privacy = The key goes only to that server. So do the prompts, with what you say in the game and the characters’ secrets.
setup-privacy-tab = It needs no key and costs nothing. Nothing that you say is sent to anyone.
setup-plain-http = This page came over plain HTTP, so anyone on the network could have changed it. Use only a key with a low spending limit.
setup-use = Use this mind
setup-bad_url = Give the server’s address, as in http://localhost:11434/v1.
setup-secret_in_url = The address must hold no password or “?”. A key goes in its own field.
setup-no_key = The characters need a model. Sign in, or give a key.
setup-bad_key = That is not a key: it has spaces or odd characters inside it. Copy it again.
setup-no_model = Name a model.
setup-bad_models = Name at most three models, with commas between them.
setup-batch_model = A “:batch” model cannot chat. Leave that ending out.

sign-in = Sign in
sign-in-waiting = Finish signing in, in the window that has opened.
sign-in-blocked = The browser blocked the sign-in window. Allow pop-ups for this page, or paste a key.
sign-in-refused = The sign-in was not completed. Try again, or paste a key.
sign-in-failed = OpenRouter gave no key for that sign-in: it may have expired. Sign in again.
sign-in-done = You can close this window, and go back to the game.
key-checking = Checking the key…
key-good = The key works.
key-limited = The key works, and may spend ${ $usd } more.
key-free-tier = The key works. Its account has bought no credit yet, which most models need.
key-used-up = This key has reached its own spending limit. Raise that at OpenRouter, or use another.
key-unchecked = OpenRouter did not answer, so the key is unchecked.
models-browse = Browse models
models-title = Models on OpenRouter
models-about = Prices are for an hour of play alone, talking all the time, at list price. Small, quick models play best.
models-search = Search
models-loading = Asking for its models…
models-unreachable = OpenRouter did not send its list. You can still type a model’s name.
models-count = { $count ->
    [0] No model has that in its name.
   *[other] { $shown } of { $count }: the defaults, then the cheapest.
  }
models-no-defaults = OpenRouter has retired every default model. Choose another.
model-unknown = OpenRouter lists no model called { $id }. Choose one from the list.
model-price = about ${ $usd } an hour
model-free = free
model-unpriced = price varies
model-must-reason = It must reason first: slower and dearer than listed, and it may never answer.
model-rationed = Free models allow 50 calls a day, a few minutes of play.
model-retires = It retires on { $date }.
models-retires = { $id } retires on { $date }. You will then need another model.
models-default-retires = The default { $id } retires on { $date }. The next default then takes over, and its price may differ.
server-list = Connect
server-needs-key = Paste your key for this service, then press Connect.
server-models = { $count ->
    [1] It has one model: { $names }.
   *[other] It has { $count } models, such as { $names }.
  }
server-no-models = The server answers, but has no chat model. { $kind ->
    [ollama] Get one with: ollama pull llama3.2
   *[other] Load one in it, then connect again.
  }
cure-cors = { $kind ->
    [ollama] Ollama is running, but does not let this page in. Restart it with OLLAMA_ORIGINS={ $origin }
    [lmstudio] LM Studio is running, but does not let pages in. Turn on “Enable CORS” in its server settings, or run: lms server start --cors
    [llama] llama-server is running, but does not let this page in. Restart it with --cors-origins { $origin }
   *[other] The server is running, but does not let this page in. Allow the origin { $origin } in its CORS settings.
  }
cure-down = Nothing answers at { $server }. { $kind ->
    [ollama] Start Ollama, or run: ollama serve
    [lmstudio] Start LM Studio’s server, or run: lms server start --cors
    [llama] Start llama-server, and check its port: newer releases use 9931.
   *[other] Check the address, and that the server is running.
  }
cure-permission = The browser has been told to keep { $origin } away from your computer and network. Allow that in the site’s settings, beside the address bar.
prompt-open = The browser is asking whether this page may reach your computer or network. Answer it beside the address bar.
cure-unreadable = { $server } answered, but the browser may not read what it said. That is most often a refused key: check it.
cure-mixed = This page is on HTTPS, and the browser may not let it call { $server }. Give the server an https:// address, or run the game yourself with “cargo play”.
tab-choose = Model for this tab
tab-model = { $name }, { $size } MB
tab-own-file = A GGUF file of my own
tab-own-url = A GGUF file’s address
tab-cpu = In this browser a model cannot use a graphics card, so it runs slowly: minutes to start, and a minute or more for each answer. Models this small also make poor sense.
tab-gpu = A small model runs on your graphics card, by WebGPU. It makes less sense than a hosted one.
tab-download = Download
tab-download-size = Download { $size } MB
tab-start = Start
tab-cancel = Cancel
tab-remove = Remove
tab-no-file = Choose a .gguf file.
tab-bad-url = Give the address of a file that ends in .gguf.
tab-not-loaded = The model is not in this tab yet. Download it first.
tab-downloading = Downloading the model: { $percent }%. You can look around meanwhile.
tab-starting = Starting the model…
tab-warming = The model is reading the rules: { $percent }%. You can look around meanwhile.
tab-ready = The model is ready.
tab-failed-download = The model could not be downloaded and stored. Check the address, your connection and your free space; storing also needs HTTPS. ({ $said })
tab-failed-file = That is not a GGUF model of under 2 GB.
tab-failed-start = The model would not start. It may be damaged, or too large for this device. ({ $said })
test = Test this mind
test-cancel = Cancel the test
test-name = Traveller
test-greeting = Good day! Who are you?
test-thinking = Greeting someone…
test-said = { $who } answers: “{ $line }”
test-silent = { $who } decided to say nothing.
call-took = It took { $seconds } s and { $cost ->
    [unknown] its price is not known
    [free] cost nothing
    [estimated] cost about ${ $usd }
   *[named] cost ${ $usd }
  }.
test-no-schema = The server takes no schema, so some replies may be unusable.
test-unusable = The server answered, but { $why }. Test again, or choose another model.
test-nobody = Nobody was there to ask.
test-not-ready = Test it once the model is ready.

## When a mind fails

trouble-no-mind = Everyone stands still, because no model is thinking for them.
trouble-unusable = A character did nothing, because { $why }. It will be asked again.
trouble-hopeless = { $count } replies in a row held no decision, so calls have stopped. In the last, { $why }. Try another model.
trouble-detail = The server said: { $said }
trouble-none-lent = You lend no mind, so the characters think only while another player pays for them.
trouble-relay-resting = The characters stand still: the relay’s model is failing. The relay keeps trying.
trouble-relay-spent = The characters stand still: the relay has reached its spending cap. Its host can raise it.
limit-cap = Calls have paused, to keep under your cap of ${ $usd } a day.
limit-spent = Spent today: ${ $usd }.
limit-held = Held back: ${ $usd }, the most that can be owed for calls that have not said what they cost.
limit-next = The next call could cost ${ $usd }, which is more than is left.
limit-calls = Calls have paused at your cap of { $calls } a day, because this server’s price is not known. Give the price, or allow more calls.
limit-rate = Your mind is resting: it has been asked as often as it may be in a minute.
limit-ceiling = That is all the calls allowed in a minute. The answer comes in { $seconds } s.
limit-size = A prompt was far too long, and was not sent to your model.
limit-others = What you set aside for other players is used up. You now pay only for your own conversations.
trouble-raise = Raise the cap
trouble-price = Give the price
trouble-key = Change the key
trouble-change = Choose a mind
trouble-retry = Try again
unusable-blank = the model’s reply was blank
unusable-too_long = the model’s reply was far too long
unusable-only_thinking = the model only thought, and never answered
unusable-no_object = the model wrote prose instead of JSON
unusable-cut_off = the model’s reply was cut off
unusable-malformed = the model’s JSON was unreadable
unusable-no_fields = the model’s JSON was not a decision
trouble-stopped = The characters stand still, and nothing is being spent. { $why }
trouble-price-unseen = { $why } That call may have been billed, at a price that is not known yet, so no other is made until you say so.
trouble-passing = { $why } The page will try again by itself.
failure-unreachable = { $server } does not answer.
failure-timeout = The model took too long. If this goes on, choose a faster one, or mark your own server as slow.
failure-too_slow_here = The model took over three minutes on this device. Choose a smaller one.
failure-bad_key = The key was refused. Paste it again, or make a new one.
failure-no_credit = The account or the key is out of credit. Add some, then try again.
failure-daily_limit = Today’s free calls are used up. Choose a paid model, or come back after midnight UTC.
failure-no_model = The server has no such model. Check its name, or choose another.
failure-no_provider = No provider of that model fits your account’s privacy or price settings. Change those, or the model.
failure-too_long = The prompt does not fit the model’s context. Give it at least 4,096 tokens, or choose another.
failure-bad_request = The server refused the request, even in its plainest form. Choose another model.
failure-moderated = The provider’s filter refused one moment of play. If this goes on, choose another model.
failure-forbidden = The server refuses this account or region. Choose another model or server.
failure-rate_limited = The server asks for fewer calls.
failure-reserved = Your balance is so low that the calls under way have reserved all of it.
failure-overloaded = The model’s server is overloaded.
failure-server_error = The model’s server failed.
failure-broken_off = The model’s reply broke off.
failure-empty = The model wrote nothing.
failure-reasoning = The model spends all its tokens on reasoning, even with more room. Choose one that answers directly.
failure-not_a_model = { $server } does not answer as a model does. Check the address.

## Playing

list-separator = ,{ " " }
someone = Someone
everyone = Everyone
close = Close
menu = Menu
home = Title page
no-place = On the way
acts = Actions
mute-sound = Mute all sound
health = Health
clock = Day { $day }, { $time }
meter-calls = { $calls ->
    [1] 1 call
   *[other] { $calls } calls
}
meter-spent = ${ $usd } of ${ $cap }
meter-estimated = ≈{ meter-spent }
meter-at-least = over { meter-spent }
meter-held = ${ $usd } held
meter-unpriced = { $calls } of { $cap } calls · { $tokens } tokens
meter-rate = ${ $usd }/h
meter-time = { $seconds } s each
meter-no-mind = No mind
meter-not-ready = Mind not ready
meter-resting = Minds resting
meter-stopped = Minds stopped
meter-bad-key = Stopped: key refused
meter-no-credit = Stopped: no credit
meter-capped = Paused at your cap
meter-title = Today’s calls to the model, and money spent. Click to change the mind.
account-calls = Calls today, in all tabs: { $calls }, with { $tokens } tokens.
account-unpriced = Calls with no known price, which no dollar figure includes: { $calls }.
account-others = For other players: ${ $usd }.
account-unstored = This browser will not store that, so a reload counts from zero.
stopped = The world is paused, and spends nothing. Click or press a key to go on.
down-title = You are down.
down = You can only speak. You get up within { $seconds } s, or sooner if someone helps you.
dead = You can look on. You wake at home in { $seconds } s.
dead-for-good = In this world the dead do not wake. You can look on, or begin anew under Worlds in the menu.
dead-thought = { $name } was thinking: “{ $words }”
dead-said = { $name } last said: “{ $words }”
dead-began = How it began: { $deed }
pose-dead = dead
pose-asleep = asleep
night-near = near { $place }
night-home-to-bed = going home to bed
pose-down = down
pose-yielding = yields
log = What you saw and heard
log-welcome-back = You are back where you left off.
log-begun-anew = This world has begun anew, or has forgotten you. Your earlier notes are still in the Chronicle and the Notebook.
log-still-you = This world already knows you as { $name } ({ $calling }), so that is who you are here. To play someone else, begin another world.
settings-damaged = Some of your stored settings could not be read, and have been set aside. Check your model and your cap.
settings-later = Your settings were stored by a later release, so this page neither uses nor changes them. Reload to get the later page.
log-not-remembered = This browser would not store the key, so you will have to paste it again next time.
talk-addressee = To
talk-voice = Voice
talk-line = What you say
talk-leave = to walk
talk-send = Send
talk-follow = Follow
talk-protect = Protect
talk-strike = Strike
talk-help-up = Help up
talk-kill = Kill
talk-yield = Yield
dictate = Push to talk
dictate-sure = To turn speech into text, your browser may send what the microphone hears to its maker, such as Google or Apple. This page gets only the text. Use the microphone?
dictate-yes = Use it
dictate-silence = Nothing was heard. Hold the button and speak.
dictate-no-microphone = The page has no microphone. Allow it in the site’s settings, beside the address bar.
dictate-failed = The browser could not turn speech into text. It may need a connection for that.
voice-whisper = Whisper
voice-normal = Say
voice-shout = Shout
talk-to = { $voice ->
    [whisper] Whisper to { $name }…
    [shout] Shout to { $name }…
   *[normal] Say something to { $name }…
}
talk-to-all = { $voice ->
    [whisper] Whisper…
    [shout] Shout…
   *[normal] Say something…
}
hearers-none = Nobody you can see is near enough to hear.
hearers-clear = Heard by { $clear }.
hearers-faint = Heard only in part, by { $faint }.
hearers-both = Heard by { $clear }; in part by { $faint }.
pick-someone = Pick someone first.
event-speech = { $voice ->
    [whisper] { $actor } whispers
    [shout] { $actor } shouts
   *[normal] { $actor }
}
event-speech-to = { $voice ->
    [whisper] { $actor } whispers to { $target }
    [shout] { $actor } shouts to { $target }
   *[normal] { $actor } to { $target }
}
event-far-shout = Someone shouts, too far off to make out.
# A memory keeps no amount.
harm = { $amount ->
    [0] { "" }
   *[other] { " " }(−{ $amount })
}
healing = { $amount ->
    [0] { "" }
   *[other] { " " }(+{ $amount })
}
event-blow = { $actor } strikes { $target }{ harm }.
event-protect = { $actor } steps in to shield { $target }.
event-walk = { $actor } sets off.
event-accusation = { $actor } accuses { $target }!
event-noise = You hear something, out of sight.
event-death = { $whom ->
    [other] { $actor } kills { $target }.
    [self] { $actor } dies.
   *[nobody] { $actor } kills someone.
}
event-revival = { $actor } wakes from the dead.
event-down = { $whom ->
    [other] { $actor } beats { $target } down.
    [self] { $actor } collapses.
   *[nobody] { $actor } beats someone down.
}
event-yield = { $whom ->
    [other] { $actor } yields to { $target }.
   *[nobody] { $actor } yields.
}
event-help-up = { $actor } helps { $target } up.
silence-chosen = { $name } gives you no answer.
silence-unheard = { $name } did not hear you.
silence-parted = { $name } can no longer answer you.
silence-failed = { $name } will not answer: the model gave nothing usable. Say it again.
silence-busy = { $name } has not answered yet: the model is busy.
silence-retrying = { $name } has not answered yet: the model failed, and will be asked again.
silence-no_model = { $name } cannot answer yet: no model is thinking for the characters.
silence-stopped = { $name } cannot answer yet.

refused-version = This page and the world speak different versions. Reload the page.
refused-not_joined = Join first.
refused-already_joined = You have already joined.
refused-world_full = This world is full.
refused-bad_name = Choose a name of up to { $name_chars } letters, digits, spaces, hyphens or apostrophes, and not a word like “you”.
refused-name_taken = Someone or somewhere here already has that name.
refused-bad_language = The page named its language wrongly. Reload.
refused-unknown_role = This world has no such calling.
refused-empty_line = Write something first.
refused-long_line = That is longer than { $line_chars } characters. Say it in parts.
refused-too_fast = Not so fast.
refused-dead = The dead can do nothing.
refused-down = You are down, and can only speak.
refused-not_down = They are not down.
refused-not_in_sight = You have lost sight of them.
refused-target_dead = They are dead.
refused-already_accused = You have made your one accusation.
refused-no_way = There is no way there.
refused-unknown_action = That cannot be done here.

## Things

satchel = Satchel
satchel-in-hand = In hand
satchel-out-of-sight = Out of sight
satchel-carried = You carry
satchel-empty = You carry nothing.
satchel-nobody = To give, show or offer it, pick someone first.
search-here = Search here
nearby-things = Things
hunger-hungry = Hungry
hunger-famished = Famished
log-hungry = You are hungry.
log-famished = You are famished.
lot = { $count } { $plural }
something = something
with-notes = { $name } ({ $notes })
whose-you = yours
whose-other = { $name }’s
price-words = “{ $words }”
lock-locked = locked
lock-broken = lock forced
handling-take = Take
handling-put = Put down
handling-hide = Hide here
handling-pocket = Put away
handling-give = Give
handling-give-to = Give to { $name }
handling-show = Show
handling-show-to = Show to { $name }
handling-hold = Hold in hand
handling-search = Search
handling-eat = Eat
handling-drink = Drink
handling-read = Read
handling-lock = Lock
handling-unlock = Unlock
handling-knock = Knock
handling-force = Force
dealings = Things, with { $name }
dealings-offer = Offer
dealings-holds = { $name } holds { $things }
tray-walk = Go through
tray-buy = Offer to buy…
tray-offer = Offer…
tray-show = Show { $gives }
tray-put-in = Put in
tray-inside = Inside
tray-on-them = They carry
tray-nothing = Nothing.
tray-hidden = seen only by searching
tray-count = How many
tray-fewer = One fewer
tray-more = One more
tray-all = All
tray-none-in-sight = No thing lies in sight.

offer-title = An offer to { $name }
offer-gives = You give
offer-asks = You ask for
asking-things = A thing
asking-words = A favour
asking-nothing = Nothing
wanted = Which thing?
wanted-count = Number asked for
wanted-words = What they are to do
wanted-words-hint = such as: your silence
suggestions = Things you have seen
offer-make = Offer { $gives } for { $price }
offer-gift = Give { $gives }
offer-unpriced = Say what you ask for, in up to { $most } characters.
offer-theirs = { $name } offers you { $gives } for { $price }.
offer-mine = You offer { $name } { $gives } for { $price }.
offer-search-theirs = { $name } asks to search you.
offer-search-mine = You ask to search { $name }.
offer-waiting = Waiting for the answer…
offer-you-carry = You carry { $things }.
offer-key = to answer
offer-accept = Accept
offer-refuse = Refuse

event-take = { $place ->
    [person] { $actor } takes { $things } from { $target }.
    [site] { $actor } takes { $things } from { $site }.
   *[none] { $actor } takes { $things }.
}
event-put = { $place ->
    [site] { $actor } puts { $things } in { $site }.
   *[none] { $actor } puts down { $things }.
}
event-hide = { $actor } hides { $things }.
event-pocket = { $actor } puts away { $things }.
event-hold = { $actor } holds up { $things }.
event-give = { $actor } gives { $target } { $things }.
event-show = { $actor } shows { $target } { $things }.
event-search = { $place ->
    [person] { $actor } searches { $target }.
    [site] { $actor } searches { $site }.
   *[none] { $actor } searches about.
}
event-found = { $place ->
    [person] You find { $things } on { $target }.
    [site] You find { $things } in { $site }.
   *[none] You find { $things }.
}
event-found-nothing = You find nothing.
event-eat = { $actor } eats { $things }.
event-drink = { $actor } drinks { $things }.
event-read = { $actor } reads { $things }.
event-lock = { $actor } locks { $site }.
event-unlock = { $actor } unlocks { $site }.
event-knock = { $actor } knocks on { $site }.
event-force = { $actor } begins to force { $site }.
event-break = { $actor } breaks open { $site }.
event-make = { $actor } makes { $things }.
event-offer = { $actor } offers { $target } { $things } for { $price }.
event-offer-unheard = { $actor } offers { $target } { $things }.
event-trade = { $actor } accepts { $things } from { $target }, for { $price }.
event-trade-unheard = { $actor } accepts { $things } from { $target }.
event-ask-search = { $actor } asks to search { $target }.
event-allow-search = { $actor } lets { $target } search.
event-refuse = { $actor } refuses { $target }.
event-lapse = { $target } has given { $actor } no answer, and the offer lapses.
event-missing = { $place ->
    [site] Gone from { $site }: { $things }.
   *[none] Gone from your satchel: { $things }.
}
event-noise-knock = You hear knocking.
event-noise-force = You hear a lock being forced.

refused-not_there = It is not there any more.
refused-not_carried = You are not carrying that.
refused-too_few = There are not that many.
refused-satchel_full = Your satchel is full. Put something down first.
refused-their_satchel_full = They can carry no more.
refused-no_room = There is no room for it there.
refused-fixed = It cannot be moved.
refused-held = Someone has hold of it. They would have to give it, or yield.
refused-too_big = It is too big to carry out of sight.
refused-locked = It is locked.
refused-no_key = You have no key that fits.
refused-not_locked = It is not locked.
refused-lock_broken = Its lock is broken.
refused-no_use = Nothing would come of that.
refused-not_awake = They are not awake.
refused-moved_away = They moved away.
refused-no_offer = That offer no longer stands.
refused-offer_empty = They no longer have what they offered.
refused-cannot_pay = You do not carry what is asked.
refused-bad_price = An offer must say what it asks, in a few words.

help-next-thing = Next thing in sight, or click one
help-offer = Go to an offer that waits for you
help-things-title = Things
help-things = Your satchel holds { $kinds } kinds of thing. Others see only what is in your hand. Whoever sees you take something knows it, and its owner finds out on looking. Only a search finds what is hidden. Someone who is awake and has not yielded can refuse to be searched. A lock opens to its key, or to force, which is loud and leaves a mark.
help-trade-title = Offers
help-trade = An offer says what you give and what you ask. If it is accepted within { $seconds } seconds, both change hands at once. Ask for a favour, and it is a bribe: nothing makes them keep their word.

## Who and what is near

nearby = Nearby
nearby-about = Choose someone to walk up and talk, or a place to walk there.
nearby-people = In sight
nearby-nobody = Nobody.
nearby-places = Places
nearby-scene = the scene of the crime
nearby-beside = beside you
nearby-paces = { $paces } paces { $heading }
nearby-health = health { $health }
heading-north = north
heading-north_east = north-east
heading-east = east
heading-south_east = south-east
heading-south = south
heading-south_west = south-west
heading-west = west
heading-north_west = north-west

## Shared worlds

relay-connecting = Connecting…
relay-unreachable = { $relay } cannot be reached, or does not let this page in. Check the address. Its host may need to add --allow-origin { $origin }
relay-blocked = The browser will not let this page reach that relay. Use a wss:// address, or open the page that the relay itself serves.
relay-misbehaves = The relay sent something that no relay should, so the page has left it.
relay-lost = The connection dropped.
relay-retrying = Trying again…
relay-rejoin = Back to the joining screen
farewell-relay_is_older = This relay is older than this page. Ask its host to update it, or open the page that it serves.
farewell-relay_is_newer = This relay is newer than this page. Reload, or open the page that it serves.
farewell-unreadable = The relay could not read this page’s message. Reload.
farewell-too_big = The relay refused a message as too long.
farewell-too_fast = The relay was sent too much at once.
farewell-too_many_connections = The relay allows { $limit } connections from one address. Close another tab.
farewell-too_many_worlds = The relay holds all the { $limit } private worlds that it can. Join the public one, or try later.
farewell-bad_world_name = This link is damaged, or its world is gone. Ask for it again.
farewell-too_many_new_worlds = The relay lets one address make { $limit } worlds in an hour. Join one that exists, or wait a minute.
farewell-too_many_new_names = The relay lets in { $limit } newcomers an hour from one address. Wait a minute.
farewell-gave_way = The world was full, and your seat has gone to someone who was waiting. You are remembered, and can come back.
farewell-not_invited = That world has ended, or its invitation has been changed. Ask for a new link.
farewell-removed = Whoever made this world has removed you from it.
farewell-replaced = You have joined this world from another tab.
farewell-stalled = The connection stalled.
farewell-world_ended = The world ended on an error.
farewell-deleted = Whoever made this world has deleted it.
farewell-storage_full = The relay has no room to keep another world. Join the public one, or ask its host.
farewell-unopenable = The relay cannot open this world’s save. Its host will find the cause in its log.
shared-delete = Delete this world
shared-delete-sure = Delete this world for everyone? That cannot be undone.
farewell-stopping = The relay has stopped.
refused-not_the_maker = Only whoever made a private world can do that.
friends = Friends
log-invite = This world is yours. Its invitation is in the menu, under Friends.
invite = Invite someone
invite-private = Anyone with this link can join. A new link voids it for all who have not been in yet.
invite-public = This world is open to anyone who can reach the relay.
invite-loopback = This link works only on this computer. For others to join, start the relay with --host 0.0.0.0.
invite-copy = Copy the link
invite-copied = Copied.
invite-copy-it = It is selected: copy it.
invite-new = Make a new link
guests = Who is playing
guests-about = Only you can see this. Removing someone keeps them out until you let them back in, and makes a new link.
guests-none = Nobody else, so far.
guest-here = here
guest-away = away
guest-removed = removed
guest-remove = Remove
guest-remove-named = Remove { $name }
guest-readmit = Let back in
guest-readmit-named = Let back in: { $name }
personal = Play from another browser
personal-about = Whoever opens this link becomes you, with all your rights on this relay. Keep it to yourself.
personal-link = Your personal link
personal-copy = Copy my link
mute = Mute
mute-about = You will not be shown what they say. They are not told.

## Relations

relations = Relations
relations-about = Choose a face. An arrow shows what one thinks of another: green is warm, red is cold.
relations-changed = A dashed one has changed.
dossier-plan = Plan: “{ $plan }”
dossier-day = The day ahead
dossier-promises = Open promises and debts
dossier-changes = What changed
dossier-shift = { $who } on { $of }, { $change }, having perceived: “{ $over }”
dossier-judged = { $who } on { $of }, { $change }, thinking: “{ $over }”
dossier-opinions = Opinions
dossier-recollections = What { $name } keeps in mind
dossier-log = What has happened to { $name } lately
relations-cell = { $feeling ->
    [friend] { $who } counts { $of } a friend
    [liked] { $who } likes { $of }
    [disliked] { $who } dislikes { $of }
    [hated] { $who } hates { $of }
   *[neutral] { $who } has no strong feeling about { $of }
}

## Saved worlds

world = World
worlds = Saved worlds
worlds-short = Worlds
worlds-about = A world played alone saves itself in this browser. Export it to keep a copy, to move it, or to host it on a relay. A shared world lives on its relay, and this browser keeps your way back and your notes.
worlds-none = None yet.
world-new = A new world
world-name = { $player } in { $game }
world-name-public = { $player } in public { $game }
world-name-private = { $player } in private { $game }
world-rename = The world’s name
world-about = { $when }. Saved { $date }.
world-playing = { $when }. You are playing it now.
world-play = Play
world-export = Export
world-delete = Delete
world-delete-sure = Delete “{ $name }”? That cannot be undone.
world-forget = Forget
world-forget-sure = Forget “{ $name }”? Your chronicle and pins are deleted. The world stays on its relay, but you will need a link to it.
world-import = Import a file
world-imported = “{ $name }” is imported.
world-export-present = Export this unsaved world
world-leave-sure = This world is not saved. Leave it anyway?
world-leave-yes = Leave
world-leave = Play another world
save-too_large = That file is larger than { $most } MiB, which no save is.
save-not_text = That file is not UTF-8 text. If you edited it, save it as UTF-8.
save-cut_off = That save is cut off before its end. Copy or export it again.
save-not_a_save = That file is not a saved world.
save-newer = That save is from a later release than this page. Reload, or open it where it was made.
save-other_game = That is a world of another game, { $detail }. Import it on that game’s page.
save-corrupt = That save is corrupt: { $detail }.
save-impossible = That save holds an impossible state: { $detail }.
shelf-full = The browser has no more room for this site. Delete a world, or free some space.
shelf-forbidden = The browser does not let this page store worlds.
shelf-gone = That world has been deleted in another tab.
shelf-ousted = That world is being played in another tab.
unsaved-full = This world is not being saved: the browser has no more room. Export it, or it ends with this tab.
unsaved-forbidden = This world is not being saved: the browser does not allow it. Export it, or it ends with this tab.
unsaved-ousted = This world has been opened or deleted in another tab, so this one no longer saves it. Export keeps what has happened here.
unsaved-shared = The relay keeps this world, but the browser will not keep your chronicle, pins and mutes. The Chronicle can be exported.
unsaved-unreadable = This world is not being saved, since the save could not be opened again. The last good one is kept. { $why }
visit-damaged = Your notes on this world cannot be read. Forget it under Saved worlds, and come in by its link.
visit-become = You already play here as { $name }. Become whoever made this link instead? To be { $name } again, you would have to forget this world under Saved worlds.
visit-become-yes = Become them
visit-stay = Stay { $name }

## The chronicle, and why

chronicle = Chronicle
chronicle-search = Search words, or a time
chronicle-person = Person
chronicle-days = Day
chronicle-all-days = All days
chronicle-day = Day { $day }
chronicle-count = These are the last { $shown } of { $count } lines. Search to find older ones. The chronicle keeps { $most }.
chronicle-empty = Nothing to show.
chronicle-export = Export as text
chronicle-file = Chronicle of { $game }
spoilers = Spoilers: show why they act, and what they think
replay = Make a replay
replay-about = A replay plays with no model and holds no key. The page keeps up to the last hour since it was opened.
replay-from = From
replay-to = To
replay-length = Length: { $length }
replay-contents = What it holds
replay-perceived = Only what I saw and heard
replay-secrets = Secrets too: the whole world, and why each acted. It can spoil the case.
replay-prompts = Secrets, and every prompt and raw reply
replay-shared = It holds only what you saw and heard, with whatever was whispered to you.
replay-watch = Watch it
replay-save = Save as a file
replay-file = { $player } in { $game }
replay-saved = Saved. To see it, choose “Watch a minute of it” on the title page, and drop the file there.
replay-unsaved = This browser could not pack the file.
replay-unopened = The browser would not open it in a new tab. Allow pop-ups and storage for this site, or save the file.
replay-too-large = That is more than a replay can hold. Choose a shorter stretch.
replay-empty = Nothing has happened yet.

why = Why?
why-sure = “Why?” shows what a character knew and thought, which can give the case away. Turn spoilers on? The Chronicle turns them off again.
why-yes = Show me
why-who = { $who }’s decision. { $when }.
why-perceived = Perceived
why-noticed = Noticed
why-recalled = Recalled
why-thought = Thought
why-chose = Chose
why-said = Said
why-promised = Promise
why-planned = Planned
why-step-meet = to meet { $name }
why-step-dropped = { $at } · called off
why-being-written = The reply is still being written. This much has been acted on.
why-broken-off = The reply broke off after this much. It had already been acted on, so it stands.
why-idle = Nothing had happened: time passed.
why-nothing = Nothing.
why-model = Decided by { $model }.
why-prompt = The whole prompt
why-reply = The raw reply
why-forgotten = That was too long ago: only the last { $most } decisions are kept.

## The mystery

case-lead = They say that { $name } knows something, and was at { $place } a while ago.
opening-begin = Begin
case-how = Several people each hold one clue. Pin what they tell you, and accuse from the Notebook.
notebook = Notebook
notebook-cast = Who is here, and where their day began
pin = Pin
unpin = Unpin
undo = Undo
pinned = Pinned in the Notebook.
unpinned = It is no longer pinned.
pins-full = The Notebook holds { $most } lines. Unpin one first.
pins-none = Nothing is pinned yet. Press Pin beside anything you hear.
accuse = Accuse
accuse-whom = Someone in sight…
accuse-about = You get one accusation, to their face and before everyone. It reveals the truth.
accuse-sure = Accuse { $name }? You get only one accusation.
ending-right = You were right
ending-wrong = You were wrong
ending-found = It was { $culprit }.
ending-missed = You accused { $accused }, but it was { $culprit }.
ending-holders = Each of these held a clue: { $names }.
ending-knew = What each of them was told, word for word
ending-new = A new mystery
ending-go-on = Play on
ending-again = See the truth again

## Help

help = Help
help-controls = Controls
help-taps = Tap someone to walk up and talk. Tap the ground to walk, and pinch to zoom.
help-walk = Walk, or click the ground
help-zoom = Zoom, or use the wheel, or pinch
help-talk = Write a line, and send it
help-leave = Stop writing
help-pick = Pick the next person, or click one
help-protect = Take someone’s blows, or help them up
help-strike = Strike, or kill someone who is down
help-yield = Yield, once you are hurt
help-voice = Whisper, say or shout
help-minds-title = Nothing is scripted
help-minds = Each character acts only when a model decides for it. { $pace ->
    [lively] It answers you, or a blow, at once. About anything else it thinks after { $settle } quiet seconds.
   *[human] It thinks after { $settle } quiet seconds, at most once in { $gap }, and then takes time to speak.
} Ask for anything: to be followed, to be told a secret, to be left alone. It may agree, refuse or lie, and it remembers.
help-why = Press “Why?” beside anything that a character says or does, to see what it perceived, recalled and thought. That can give the case away, so it asks first.
help-senses-title = Seeing and hearing
help-senses = Everyone sees { $sight } paces, unless a wall is in the way. A whisper carries { $whisper } paces, speech { $normal } and a shout { $shout }. In the outer half of that, words drop out. Walls muffle.
help-harm-title = Blows
help-harm = Health is { $health }, and a point returns every { $heal } seconds. A blow takes { $least } to { $most }, or all that a sleeper has. Whoever has no more to lose goes down, and can only speak. They get up after { $down } seconds, or with { $helped } more health when someone helps them up.
help-force-title = Yielding and death
help-force = A character chooses how far to go: one blow, until the other yields or is down, or to the death. Yielding stops only the second kind, and ends when you do something else. You kill only by attacking someone who is already down. { $death }
help-death = The dead wake at home after { $death } seconds, and remember who killed them.
help-death-final = In this world the dead do not wake.
help-opinions-title = Opinions
help-opinions = They run from −{ $limit } to { $limit }. Words move one by up to { $words } at a time. A first blow costs { $struck } with the victim, { $saw } with a witness and { $friend } with the victim’s friends. A point fades every { $fade } seconds.
help-cost-title = What it costs
help-cost = Each decision is one call to your model, at most { $ceiling } a minute; the meter counts them, with their price. The world stops while the tab is hidden, and after { $idle } minutes without your input.

## A crime: which case

case = Case
case-any = A new one, by chance
case-daily = The case of the day ({ $number })
case-linked = Case { $number }, from your link
case-link = You are starting case { $number }. Everyone who plays it gets the same night.
case-link-unused = Your link’s case needs a new world, alone or private.
case-link-bad = This link names no case: a case is a whole number from 0 to { $most }. Ask for the link again, or play another case.
case-link-no-crime = This world has no numbered cases, so your link’s number changes nothing.
case-another = Another case
case-how-crime = Ask where everyone was, and search the scene. On the third evening there is a trial, and you must convince them.

## A crime: the notebook

leaf-case = Case
leaf-claims = Words
leaf-signs = Signs
leaf-things = Things
leaf-hours = Hours
own-night = You slept through that night, and nobody can vouch for you. Each votes for someone, or for nobody. The most votes decide, and they can fall on you.
fact-scene = Scene
fact-loot = Taken
fact-trial = Trial
claims-about = What each has told you. Anyone may lie. Pin a line to put it to someone, or to the court.
signs-about = What can be seen of those you have met. Tick the signs that you think the culprit has, and whoever lacks one fades, here and under Hours.
signs-unmet = not met yet
evidence-about = What you have found, and what you carry. To find more, go where something may lie hidden and choose “Search here” in your satchel.
evidence-site = found: { $site }
evidence-noted = This is a clue. Your Notebook has all that you found, and you can tell the court of it.
evidence-open = Open the Notebook
evidence-carried = with you
hours-about = Yours to fill in: where was each of them that night? Nothing here is checked.
hours-mark = Your mark
hours-suspected = Suspect
hours-cleared = Cross out
cite = Quote…
cite-to = Put to { $name }
quotation = { $name }: “{ $words }”
event-quote = { $actor } repeats { $speaker }’s words
event-quote-to = { $actor } puts { $speaker }’s words to { $target }
confirm-no = Not yet
confirm-keep = Keep it
handling-destroy = Destroy
destroy-sure = Destroy { $things }? That cannot be undone, and whoever sees it will know.
event-destroy = { $actor } destroys { $things }.
refused-sturdy = It is too sturdy to destroy.
refused-never_said = Those words can no longer be quoted.

## A crime: passing time

wait = Wait or sleep
wait-about = An hour passes in about a second. It stops when you do anything, or someone speaks to you.
wait-hour = For an hour
wait-noon = Until noon
wait-evening = Until evening
wait-night = Until night
wait-trial = Until the trial
wait-sleep = Sleep until morning
wait-sleep-about = You walk to your lodging first.
wait-sitting = There is no waiting or sleeping during the trial.
log-to-bed = You set off for your lodging, to sleep.
passing-wait = Waiting until { $when }
passing-sleep = Asleep until morning
passing-alone = Time is passing. Do anything to stop.
passing-shared = Time flies only while every player waits or sleeps.
passing-stop = Stop

## A crime: the trial

nobody = nobody
trial-now = Now
trial-call = Call the trial now
trial-call-sure = Call the trial now? There is only one, and it ends the case.
trial-call-sure-shared = Call for the trial? It begins once half of the players have called. There is only one, and it ends the case for everyone.
trial-ring = Ring the bell
trial-callers = { $count ->
    [0] Nobody has called for it yet.
   *[other] Called by { $count }: { $names }.
  }
log-summons = The bell calls everyone to { $place }, for the trial.
log-hearing = The hearing is open. Make your case, question anyone, and then call the vote.
log-vote = The hearing is over. Each of them now decides alone.
banner-called = The trial begins once half of the players call
banner-summons = The bell rings for the trial
banner-coming = { $count ->
    [0] Those who are coming are on their way.
   *[other] Still deciding whether to come: { $count }
  }
banner-walk = Walk to { $place }
banner-hearing = The hearing
banner-floor = The hearing: { $name }’s turn
banner-vote-called = You have called the vote
banner-left = { $time } left, if nobody speaks.
banner-vote = The vote
banner-deciding = Still deciding: { $count }
banner-count = The votes are counted
banner-no-model = The trial is waiting for a model.
hearers-court = Heard by everyone at the trial.
charge = Make your case
charge-again = Change your case
charge-prepare = Prepare your case
charge-who = Who did it?
charge-how = How?
charge-where = Where was the loot hidden?
charge-choose = Choose…
charge-unsaid = Leave it unsaid
charge-words = Your argument
charge-words-hint = They know only what they saw, and what they hear now.
charge-evidence = Evidence, from your things and pinned lines: { $count } of { $most }
charge-make = Put it to the court
charge-early = Your draft is kept. You can put it to the court once the hearing opens.
charge-away = Your draft is kept. Walk to { $place } first.
charge-nameless = Say who did it.
charge-late = The hearing is over.
vote-call = Call the vote
vote-call-sure = You have made no case. Call the vote anyway?
event-charge = { $actor } accuses { $name }.
event-charge-how = How: { $what }.
event-charge-where = The hiding place: { $what }.
event-charge-evidence = Evidence: { $what }
event-vote = { $actor } finds { $name } guilty.
event-vote-nobody = { $actor } finds nobody guilty.
bubble-charge = It was { $name }!
bubble-vote = Guilty: { $name }
bubble-vote-nobody = Guilty: nobody
refused-wrong_stage = The trial is not at the stage for that.
refused-not_at_court = That is done at the trial, and you are not there.
refused-bad_charge = A case must name someone else who is in this world.
refused-too_many_exhibits = That is more evidence than one case can have. Leave some out.
refused-too_many_charges = You have made your case as often as anyone may.
help-banner = Go to the banner’s buttons, in a wait or the trial
help-case-title = The case
help-case = The crime really happened, and each person knows only their own part of that night. The innocent have secrets too, so a lie proves no guilt. Ask where they were and whom they saw. “Search here” finds what is hidden within { $paces } paces. Pin a line, and you can put it to someone else. The hourglass by the clock lets time pass.
help-trial-title = The trial
help-trial = It comes on the third evening, or when you call it from the Notebook. Each character decides whether to come. Within { $paces } paces of the court you can make your case, up to { $charges } times, with up to { $exhibits } things and pinned lines. The accused answers, and all there hear whatever is not whispered. Then call the vote, or it comes after { $minutes } silent minutes. Only characters vote, each by its own mind. The most votes convict, even you, and a tie convicts nobody.

## A crime: the epilogue

outcome-believed = Right, and believed
outcome-doubted = Right, but not believed
outcome-overtaken = They found the culprit without you
outcome-miscarried = The wrong person was convicted
outcome-convicted = You were convicted
outcome-unsolved = The culprit goes free
verdict = The vote finds { $name } guilty.
verdict-nobody = The vote convicts nobody.
finding-who = Who
finding-how = How
finding-where = Where
finding-right = As you said
finding-wrong = You said: { $answer }
finding-unsaid = You did not say
motive = The motive: { $motive }
accounts = Each one’s night, and what they told you
account-culprit = the culprit
account-secret = had a secret
account-night = What happened
account-said = What they told you
account-watch = Watch { $name }’s night
noticed-stayed = Saw there: { $what }.
noticed-out = Not at home: { $what }.
noticed-passed = Saw go by: { $what }.
noticed-figure = A figure in the dark: { $what }.
noticed-prowler = A masked figure: { $what }.
noticed-laden = A figure with the loot: { $what }.
noticed-noise = Heard: { $what }.
noticed-no-sign = no sign could be made out
votes = The votes
votes-none = Nobody voted.
night = Looking back: that night
night-watch = Watch the night
night-back = Back
night-follow = Follow
night-play = Play
night-pause = Pause
result = Your result
result-about = It gives nothing away, so a friend can try the same case.
result-title = Unscripted: { $game }, case { $number }
result-taken = Day { $day } · lines spoken: { $lines }
result-copy = Copy the result

## Hints, one at a time

hint-walk = { $input ->
    [touch] To walk, tap the ground.
   *[keys] To walk, click the ground or use W A S D.
}
hint-talk = { $input ->
    [touch] Tap someone, write anything, and send it.
   *[keys] Click someone, write anything, and press Enter.
}
hint-whisper = { $input ->
    [touch] Others overhear you. Tap the box, choose Whisper, and say something.
   *[keys] Others overhear you. Stand close, choose Whisper, and say something.
}
hint-scene = The culprit left traces at { $place }.
hint-search = Search, to find what is hidden near you. Your satchel has this button too.
hint-notebook = Your Notebook, at the top, has all that you have heard and found. Open it.
shortcut-walk_there = Walk there
shortcut-walk_up = Go and ask
shortcut-search_here = { search-here }
hint-skip = Skip this hint
hints-again = Show the hints again

## What is in a character’s head. An English page has the prompt’s own words for the gists.

gist-noted = Noted: “{ $what }”
gist-unsaid = You did not say: “{ $what }”
gist-done = That is done.
gist-failed = What you meant to do did not work.
gist-charge = { $name } accuses { $what }.
gist-unheard = { $name } speaks, out of earshot.
gist-summons = The bell calls everyone to { $what }.
gist-floor = All wait for you to speak.
gist-vote = It is time to vote.
gist-verdict = The vote finds { $what } guilty.
gist-no-verdict = { verdict-nobody }
gist-knocking = { event-noise-knock }
gist-noise = { event-noise }
gist-came = { $name } comes into view.
gist-left = { $name } is out of sight.
gist-busy = { $name }: { $what }
gist-walked-up = { $name } walks up to you.
gist-in-the-way = { $name } is in your way.
gist-woke = You wake.
gist-got-up = You get up.
gist-hungry = { log-hungry }
gist-met = You meet { $name } at { $what }, as planned.
gist-not-met = You did not meet { $name } at { $what }.
gist-killed = { $what } kills you.
gist-died = You die.
gist-arrived = You arrive at { $what }.
gist-reached = You reach { $name }.
gist-locked = You find { $what } locked.
action-continue = carry on
action-stay = stand still
action-follow = follow
action-go = go
action-walk_away = walk away
action-attack = attack
action-flee = flee
action-go_home = go home
action-sleep = sleep
action-work = work
action-wander = stroll
action-protect = protect
action-yield = yield
action-help_up = help up
action-take = take
action-put = put
action-hide = hide
action-give = give
action-show = show
action-search = search
action-use = use
action-lock = lock
action-unlock = unlock
action-destroy = destroy
action-accept = accept
action-refuse = refuse
action-force = force a lock
action-handle = see to a thing
action-dead = { pose-dead }
action-down = { pose-down }
action-one_blow = one blow
action-until_they_yield = until they yield
action-to_the_death = to the death
