# Translated from en.ftl by a language model.

language = Idioma
language-name = Español
language-in-english = Spanish
language-about = La interfaz la tradujo un modelo de lenguaje.

product = Unscripted
tagline = Aquí nadie tiene guion.
pitch = Juegos de misterio en esta misma pestaña. Un modelo de lenguaje decide cada paso y cada palabra de cada sospechoso, mientras miras. Susurra, regatea, miente o empieza una pelea: lo recordarán.

loading = Cargando { $game }…
needs-script = Este juego necesita JavaScript. Permítelo en esta página y recarga.
fault-webgl = Este navegador no da WebGL 2 a la página, así que no puede dibujar. Activa la aceleración por hardware en los ajustes, o prueba otro navegador.
fault-start = El juego no pudo arrancar. Comprueba tu conexión y recarga.
workshop-back = Volver al taller
workshop-copy = Copiar al taller
workshop-copy-about = El taller muestra los secretos de este mundo.
fault-link-damaged = Este enlace está cortado o dañado. Algunos chats acortan los enlaces largos. Pídelo otra vez, o pide el archivo del mundo.
fault-link-huge = Este enlace contiene más de lo que puede ocupar un mundo, así que no se ha abierto.
fault-link-later = Este enlace lo hizo una versión posterior de este sitio.
fault-world = Este mundo no se puede jugar:
fault-lost = El navegador le quitó los gráficos a la página. Si el juego no vuelve solo, recarga.
fault-crash = El juego se detuvo por un error. Recarga para volver a jugar.
reload = Recargar

join-you = ¿Quién eres?
join-name = Nombre
join-no-name = Di a los demás cómo llamarte.
join-role = Oficio
join-preview = Tu aspecto
join-shuffle = Al azar
join-dress = Cambiar tu aspecto
join-play = Jugar
join-names = Alba Gael Vega Nuño Iria Telmo Jara Bruno
join-sign-in = Entrar con OpenRouter
join-sign-in-about = El modelo corre allí: unos 10 centavos por hora, con un tope diario.
join-other-minds = Una clave, y otras vías
join-change = Cambiar
join-stay = Mantener la sesión en este navegador
join-whither = Amigos y opciones
join-watch = Ver una grabación
find-server = Buscar mi servidor
find-looking = Buscando en este equipo…
find-none = En este equipo no responde Ollama, LM Studio ni llama-server. Inicia uno y vuelve a buscar.
glance-free = No cuesta nada.
glance-cap = Gasta como mucho ${ $usd } al día.
done = Listo
join-continue = Continuar
join-mindless = Mirar sin un modelo
look-skin = Piel
look-hair = Peinado
look-hair_colour = Pelo
look-beard = Barba
look-hat = Tocado
look-outfit = Ropa
look-colour = Color
look-tool = Lleva
look-spectacles = Gafas
part-none = nada
part-tan = morena
part-pale = pálida
part-ruddy = rosada
part-dark = oscura
part-short = corto
part-long = largo
part-braid = trenza
part-bun = moño
part-curly = rizos
part-bald = calva
part-blond = rubio
part-hood = capucha
part-cap = gorro
part-straw = de paja
part-kerchief = pañuelo
part-helmet = yelmo
part-pointed = de pico
part-tunic = túnica
part-dress = vestido
part-robe = hábito
part-apron = delantal
part-armour = armadura
part-green = verde
part-teal = turquesa
part-blue = azul
part-purple = morado
part-rose = rosa
part-red = rojo
part-orange = naranja
part-yellow = amarillo
part-brown = marrón
part-white = blanco
part-grey = gris
part-black = negro
part-staff = bastón
part-spear = lanza
part-hammer = martillo
part-hoe = azada
part-basket = cesta
part-keys = llaves
part-bow = arco
part-fedora = fedora
part-bowler = bombín
part-top_hat = chistera
part-cloche = cloché
part-peaked_cap = gorra de plato
part-beanie = gorro
part-space_helmet = casco espacial
part-suit = traje
part-coat = abrigo
part-uniform = uniforme
part-overalls = mono
part-round = redondas
part-shades = de sol

venue-title = ¿Dónde, y con quién?
venue-invited = Invitación
venue-known = Privado
venue-alone = A solas
venue-public = Público
venue-private = Nuevo privado
venue-invited-about = El mundo privado al que lleva tu enlace.
venue-known-about = Un mundo privado en el que ya has jugado. Vuelves como quien eras allí.
venue-personal-about = Es un enlace personal: entras como quien lo creó.
venue-alone-about = Un mundo para ti, en esta pestaña.
venue-public-about = Un mundo compartido, abierto a quien llegue al relé.
venue-private-about = Un mundo compartido con quienes invites. Tendrás un enlace al entrar.
pace = Ritmo
pace-lively = Vivo: sin esperas
pace-human = Humano: teclean
venue-relay = Relé
venue-relay-about = La dirección del programa que comparte el mundo. Lo ejecuta uno de los amigos.
whose-public = El mundo público de { $relay }.
whose-private = Tu mundo privado, en { $relay }.
whose-invited = Un mundo privado en { $relay }. Estás de visita.
venue-bad-relay = Indica la dirección del relé, como wss://relay.example.org o 192.168.1.20:9000.
venue-relay-thinks = Este relé piensa por los personajes, así que no necesitas clave. Lo que digas va a su modelo.

setup-title = ¿Quién piensa por los personajes?
setup-openrouter = OpenRouter
setup-server = Mi servidor
setup-tab = En esta pestaña
setup-key = Clave de OpenRouter
setup-paste-key = o pega una clave
setup-get-key = Consigue una
setup-models = Modelo y suplentes
setup-default-models = El modelo predeterminado
setup-preset = Tipo de servidor
setup-any-url = o una dirección compatible con OpenAI
preset-other = Elige…
presets-home = En casa
presets-hosted = En la nube
preset-ollama = Ollama
preset-lmstudio = LM Studio
preset-llama = llama-server
setup-url = Dirección
setup-model = Modelo
setup-server-key = Clave, si la pide
setup-slow = Es lento: preguntar de una en una, y esperar
setup-free = Este servidor es gratis
setup-price = Precio por millón de tokens:
setup-price-in = entrada $
setup-price-out = salida $
setup-unpriced = Sin precio, solo se pueden limitar las llamadas. Llamadas al día:
setup-remember = Recordar aquí la clave
setup-cap = Gastar al día hasta $
setup-others = de ello, en otros jugadores $
setup-ceiling = Llamadas por minuto
setup-bad-calls = Indica un número entero de llamadas, de 1 a { $most }.
setup-bad-amount = Indica una cantidad de 0 a { $most }, como 0.25.
setup-sharing = Tu clave nunca va al relé. En su lugar, los prompts llegan a la pestaña de quien paga. Contienen secretos y susurros oídos, también tuyos, y quien paga puede leerlos o falsear una respuesta si se lo propone.
setup-agree = Acepto recibir prompts y pagarlos
setup-must-agree = Marca la casilla para prestar tu mente a este mundo, o entra sin ella.
setup-privacy = La clave solo va a ese servidor. También los prompts, con lo que dices en el juego y los secretos de los personajes.
setup-privacy-tab = No necesita clave ni cuesta nada. Nada de lo que digas se envía a nadie.
setup-plain-http = Esta página llegó por HTTP sin cifrar, así que cualquiera en la red pudo cambiarla. Usa solo una clave con un límite de gasto bajo.
setup-use = Usar esta mente
setup-bad_url = Indica la dirección del servidor, como http://localhost:11434/v1.
setup-secret_in_url = La dirección no debe llevar contraseña ni «?». La clave tiene su propio campo.
setup-no_key = Los personajes necesitan un modelo. Inicia sesión o pon una clave.
setup-bad_key = Eso no es una clave: tiene espacios o caracteres raros. Cópiala de nuevo.
setup-no_model = Indica un modelo.
setup-bad_models = Indica tres modelos como mucho, separados por comas.
setup-batch_model = Un modelo «:batch» no puede conversar. Quita esa terminación.

sign-in = Acceder
sign-in-waiting = Termina de iniciar sesión en la ventana que se ha abierto.
sign-in-blocked = El navegador bloqueó la ventana de acceso. Permite las ventanas emergentes en esta página, o pega una clave.
sign-in-refused = El acceso no se completó. Inténtalo otra vez, o pega una clave.
sign-in-failed = OpenRouter no dio clave para ese acceso: quizá caducó. Accede de nuevo.
sign-in-done = Puedes cerrar esta ventana y volver al juego.
key-checking = Comprobando la clave…
key-good = La clave funciona.
key-limited = La clave funciona, y puede gastar ${ $usd } más.
key-free-tier = La clave funciona. Su cuenta aún no ha comprado saldo, que casi todos los modelos necesitan.
key-used-up = Esta clave llegó a su propio límite de gasto. Súbelo en OpenRouter, o usa otra.
key-unchecked = OpenRouter no respondió, así que la clave queda sin comprobar.
models-browse = Ver modelos
models-title = Modelos de OpenRouter
models-about = Los precios son por una hora de juego a solas, hablando sin parar, a precio de lista. Los modelos pequeños y rápidos juegan mejor.
models-search = Buscar
models-loading = Pidiendo sus modelos…
models-unreachable = OpenRouter no envió su lista. Aun así puedes escribir el nombre de un modelo.
models-count = { $count ->
    [0] Ningún modelo lleva eso en su nombre.
   *[other] { $shown } de { $count }: los predeterminados, y luego los más baratos.
  }
models-no-defaults = OpenRouter retiró todos los modelos predeterminados. Elige otro.
model-unknown = OpenRouter no tiene ningún modelo llamado { $id }. Elige uno de la lista.
model-price = unos ${ $usd } por hora
model-free = gratis
model-unpriced = precio variable
model-must-reason = Tiene que razonar antes: es más lento y caro de lo indicado, y quizá nunca responda.
model-rationed = Los modelos gratuitos permiten 50 llamadas al día, unos minutos de juego.
model-retires = Se retira el { $date }.
models-retires = { $id } se retira el { $date }. Entonces necesitarás otro modelo.
models-default-retires = El modelo por defecto { $id } se retira el { $date }. Lo sustituirá el siguiente, que puede tener otro precio.
server-list = Conectar
server-needs-key = Pega tu clave de este servicio y pulsa Conectar.
server-models = { $count ->
    [1] Tiene un modelo: { $names }.
   *[other] Tiene { $count } modelos, como { $names }.
  }
server-no-models = El servidor responde, pero no tiene modelo de chat. { $kind ->
    [ollama] Consigue uno con: ollama pull llama3.2
   *[other] Carga uno y vuelve a conectar.
  }
cure-cors = { $kind ->
    [ollama] Ollama está en marcha, pero no deja entrar a esta página. Reinícialo con OLLAMA_ORIGINS={ $origin }
    [lmstudio] LM Studio está en marcha, pero no deja entrar a las páginas. Activa «Enable CORS» en los ajustes del servidor, o ejecuta: lms server start --cors
    [llama] llama-server está en marcha, pero no deja entrar a esta página. Reinícialo con --cors-origins { $origin }
   *[other] El servidor está en marcha, pero no deja entrar a esta página. Permite el origen { $origin } en sus ajustes de CORS.
  }
cure-down = Nada responde en { $server }. { $kind ->
    [ollama] Inicia Ollama, o ejecuta: ollama serve
    [lmstudio] Inicia el servidor de LM Studio, o ejecuta: lms server start --cors
    [llama] Inicia llama-server y comprueba su puerto: las versiones nuevas usan el 9931.
   *[other] Comprueba la dirección, y que el servidor esté en marcha.
  }
cure-permission = El navegador tiene orden de no dejar que { $origin } acceda a tu equipo ni a tu red. Permítelo en los ajustes del sitio, junto a la barra de direcciones.
prompt-open = El navegador pregunta si esta página puede acceder a tu equipo o a tu red. Responde junto a la barra de direcciones.
cure-unreadable = { $server } respondió, pero el navegador no puede leer la respuesta. Suele ser una clave rechazada: compruébala.
cure-mixed = Esta página va por HTTPS, y quizá el navegador no la deje llamar a { $server }. Dale al servidor una dirección https://, o ejecuta tú el juego con «cargo play».
tab-choose = Modelo para esta pestaña
tab-model = { $name }, { $size } MB
tab-own-file = Un archivo GGUF mío
tab-own-url = La dirección de un archivo GGUF
tab-cpu = En este navegador el modelo no puede usar la tarjeta gráfica, así que irá lento: minutos para arrancar, y un minuto o más por respuesta. Además, los modelos tan pequeños dicen poco con sentido.
tab-gpu = Un modelo pequeño funciona en tu tarjeta gráfica, con WebGPU. Tiene menos sentido común que uno alojado.
tab-download = Descargar
tab-download-size = Descargar { $size } MB
tab-start = Iniciar
tab-cancel = Cancelar
tab-remove = Quitar
tab-no-file = Elige un archivo .gguf.
tab-bad-url = Indica la dirección de un archivo que termine en .gguf.
tab-not-loaded = El modelo aún no está en esta pestaña. Descárgalo primero.
tab-downloading = Descargando el modelo: { $percent } %. Mientras, puedes echar un vistazo.
tab-starting = Iniciando el modelo…
tab-warming = El modelo está leyendo las reglas: { $percent } %. Mientras, puedes echar un vistazo.
tab-ready = El modelo está listo.
tab-failed-download = No se pudo descargar y guardar el modelo. Comprueba la dirección, tu conexión y tu espacio libre; para guardarlo también hace falta HTTPS. ({ $said })
tab-failed-file = Eso no es un modelo GGUF de menos de 2 GB.
tab-failed-start = El modelo no arrancó. Puede estar dañado, o ser demasiado grande para este dispositivo. ({ $said })
test = Probar esta mente
test-cancel = Cancelar la prueba
test-name = Viajero
test-greeting = ¡Buenos días! ¿Quién eres?
test-thinking = Saludando a alguien…
test-said = { $who } responde: «{ $line }»
test-silent = { $who } decidió no decir nada.
call-took = Tardó { $seconds } s y { $cost ->
    [unknown] no se sabe cuánto costó
    [free] no costó nada
    [estimated] costó unos ${ $usd }
   *[named] costó ${ $usd }
  }.
test-no-schema = El servidor no admite esquemas, así que algunas respuestas pueden ser inservibles.
test-unusable = El servidor respondió, pero { $why }. Prueba otra vez, o elige otro modelo.
test-nobody = No había a quién preguntar.
test-not-ready = Pruébalo cuando el modelo esté listo.

trouble-no-mind = Nadie se mueve, porque ningún modelo piensa por ellos.
trouble-unusable = Un personaje no hizo nada, porque { $why }. Se le volverá a preguntar.
trouble-hopeless = { $count } respuestas seguidas no traían decisión, así que las llamadas han parado. En la última, { $why }. Prueba otro modelo.
trouble-detail = El servidor dijo: { $said }
trouble-none-lent = No prestas ninguna mente, así que los personajes solo piensan mientras otro jugador pague por ellos.
trouble-relay-resting = Los personajes no se mueven: el modelo del relé está fallando. El relé sigue intentándolo.
trouble-relay-spent = Los personajes no se mueven: el relé llegó a su tope de gasto. Su anfitrión puede subirlo.
limit-cap = Las llamadas se han parado para no pasar tu tope de ${ $usd } al día.
limit-spent = Gastado hoy: ${ $usd }.
limit-held = Retenido: ${ $usd }, lo máximo que pueden costar las llamadas que no han dicho su precio.
limit-next = La siguiente llamada podría costar ${ $usd }, más de lo que queda.
limit-calls = Las llamadas se han parado en tu tope de { $calls } al día, porque no se sabe el precio de este servidor. Indica el precio o permite más llamadas.
limit-rate = Tu mente descansa: ya se le preguntó todo lo permitido en un minuto.
limit-ceiling = Ya se hicieron todas las llamadas permitidas en un minuto. La respuesta llega en { $seconds } s.
limit-size = Un prompt era demasiado largo, y no se envió a tu modelo.
limit-others = Se agotó lo que apartaste para otros jugadores. Ahora solo pagas tus propias conversaciones.
trouble-raise = Subir el tope
trouble-price = Indicar el precio
trouble-key = Cambiar la clave
trouble-change = Elegir una mente
trouble-retry = Reintentar
unusable-blank = la respuesta del modelo estaba en blanco
unusable-too_long = la respuesta del modelo era demasiado larga
unusable-only_thinking = el modelo solo pensó, y no llegó a responder
unusable-no_object = el modelo escribió prosa en vez de JSON
unusable-cut_off = la respuesta del modelo se cortó
unusable-malformed = el JSON del modelo era ilegible
unusable-no_fields = el JSON del modelo no era una decisión
trouble-stopped = Los personajes no se mueven, y no se gasta nada. { $why }
trouble-price-unseen = { $why } Puede que esa llamada se haya cobrado, a un precio que aún no se conoce, así que no se hará otra hasta que lo digas.
trouble-passing = { $why } La página lo reintentará sola.
failure-unreachable = { $server } no responde.
failure-timeout = El modelo tardó demasiado. Si sigue así, elige uno más rápido, o marca tu servidor como lento.
failure-too_slow_here = El modelo tardó más de tres minutos en este dispositivo. Elige uno más pequeño.
failure-bad_key = La clave fue rechazada. Pégala de nuevo, o crea otra.
failure-no_credit = La cuenta o la clave se quedó sin saldo. Añade algo y reinténtalo.
failure-daily_limit = Se agotaron las llamadas gratuitas de hoy. Elige un modelo de pago, o vuelve tras la medianoche UTC.
failure-no_model = El servidor no tiene ese modelo. Comprueba su nombre, o elige otro.
failure-no_provider = Ningún proveedor de ese modelo cumple los ajustes de privacidad o precio de tu cuenta. Cámbialos, o cambia de modelo.
failure-too_long = El prompt no cabe en el contexto del modelo. Dale al menos 4096 tokens, o elige otro.
failure-bad_request = El servidor rechazó la petición, incluso en su forma más simple. Elige otro modelo.
failure-moderated = El filtro del proveedor rechazó un momento del juego. Si sigue así, elige otro modelo.
failure-forbidden = El servidor rechaza esta cuenta o región. Elige otro modelo u otro servidor.
failure-rate_limited = El servidor pide menos llamadas.
failure-reserved = Tu saldo es tan bajo que las llamadas en curso lo han reservado entero.
failure-overloaded = El servidor del modelo está saturado.
failure-server_error = El servidor del modelo falló.
failure-broken_off = La respuesta del modelo se interrumpió.
failure-empty = El modelo no escribió nada.
failure-reasoning = El modelo gasta todos sus tokens en razonar, aun con más margen. Elige uno que responda directamente.
failure-not_a_model = { $server } no responde como un modelo. Comprueba la dirección.

list-separator = ,{ " " }
someone = Alguien
everyone = Todos
close = Cerrar
menu = Menú
home = Portada
no-place = De camino
acts = Acciones
mute-sound = Silenciar todo
health = Salud
clock = Día { $day }, { $time }
meter-calls = { $calls ->
    [1] 1 llamada
   *[other] { $calls } llamadas
}
meter-spent = ${ $usd } de ${ $cap }
meter-estimated = ≈{ meter-spent }
meter-at-least = más de { meter-spent }
meter-held = ${ $usd } retenidos
meter-unpriced = { $calls } de { $cap } llamadas · { $tokens } tokens
meter-rate = ${ $usd }/h
meter-time = { $seconds } s cada una
meter-no-mind = Sin mente
meter-not-ready = Mente sin preparar
meter-resting = Mente en reposo
meter-stopped = Mente detenida
meter-bad-key = Detenida: clave rechazada
meter-no-credit = Detenida: sin saldo
meter-capped = Parada en tu tope
meter-title = Llamadas al modelo y dinero gastado hoy. Haz clic para cambiar de mente.
account-calls = Llamadas de hoy en todas las pestañas: { $calls }, con { $tokens } tokens.
account-unpriced = Llamadas sin precio conocido, que no entran en ninguna suma: { $calls }.
account-others = Para otros jugadores: ${ $usd }.
account-unstored = Este navegador no lo guarda, así que al recargar se cuenta desde cero.
stopped = El mundo está en pausa y no gasta nada. Haz clic o pulsa una tecla para seguir.
down-title = Te han derribado.
down = Solo puedes hablar. Te levantarás en { $seconds } s como mucho, o antes si alguien te ayuda.
dead = Puedes seguir mirando. Despertarás en casa en { $seconds } s.
dead-for-good = En este mundo los muertos no despiertan. Puedes seguir mirando, o empezar otro desde el menú.
dead-thought = { $name } pensaba: «{ $words }»
dead-said = Lo último que dijo { $name }: «{ $words }»
dead-began = Cómo empezó: { $deed }
pose-dead = sin vida
pose-asleep = duerme
night-near = { $place } (cerca)
night-home-to-bed = vuelve a casa a dormir
pose-down = en el suelo
pose-yielding = se rinde
log = Lo que viste y oíste
log-welcome-back = Estás donde lo dejaste.
log-begun-anew = Este mundo ha empezado de nuevo, o te ha olvidado. Tus notas anteriores siguen en la Crónica y el Cuaderno.
log-still-you = Este mundo ya te conoce como { $name } ({ $calling }), así que aquí sigues siéndolo. Para ser otra persona, empieza otro mundo.
settings-damaged = Parte de tus ajustes guardados no se pudo leer y se ha apartado. Revisa tu modelo y tu tope.
settings-later = Tus ajustes los guardó una versión posterior, así que esta página no los usa ni los cambia. Recarga para obtener la nueva.
log-not-remembered = Este navegador no guardó la clave, así que tendrás que pegarla de nuevo la próxima vez.
talk-addressee = A
talk-voice = Voz
talk-line = Lo que dices
talk-leave = para andar
talk-send = Enviar
talk-follow = Seguir
talk-protect = Proteger
talk-strike = Golpear
talk-help-up = Levantar
talk-kill = Matar
talk-yield = Rendirse
dictate = Pulsar para hablar
dictate-sure = Para convertir la voz en texto, tu navegador puede enviar lo que capte el micrófono a su fabricante, como Google o Apple. Esta página solo recibe el texto. ¿Usar el micrófono?
dictate-yes = Usarlo
dictate-silence = No se oyó nada. Mantén pulsado el botón y habla.
dictate-no-microphone = La página no tiene micrófono. Permítelo en los ajustes del sitio, junto a la barra de direcciones.
dictate-failed = El navegador no pudo convertir la voz en texto. Quizá necesite conexión para ello.
voice-whisper = Susurro
voice-normal = Voz
voice-shout = Grito
talk-to = { $voice ->
    [whisper] Susurra a { $name }…
    [shout] Grita a { $name }…
   *[normal] Dile algo a { $name }…
}
talk-to-all = { $voice ->
    [whisper] Susurra…
    [shout] Grita…
   *[normal] Di algo…
}
hearers-none = Nadie a la vista está tan cerca como para oírte.
hearers-clear = Te oyen: { $clear }.
hearers-faint = Te oyen solo a medias: { $faint }.
hearers-both = Te oyen: { $clear }; a medias: { $faint }.
pick-someone = Elige antes a alguien.
event-speech = { $voice ->
    [whisper] { $actor } susurra
    [shout] { $actor } grita
   *[normal] { $actor }
}
event-speech-to = { $voice ->
    [whisper] { $actor } susurra a { $target }
    [shout] { $actor } grita a { $target }
   *[normal] { $actor } a { $target }
}
event-far-shout = Alguien grita, demasiado lejos para entenderlo.
harm = { $amount ->
    [0] { "" }
   *[other] { " " }(−{ $amount })
}
healing = { $amount ->
    [0] { "" }
   *[other] { " " }(+{ $amount })
}
event-blow = { $actor } golpea a { $target }{ harm }.
event-protect = { $actor } se interpone para proteger a { $target }.
event-walk = { $actor } echa a andar.
event-accusation = ¡{ $actor } acusa a { $target }!
event-noise = Oyes algo que no ves.
event-death = { $whom ->
    [other] { $actor } mata a { $target }.
    [self] { $actor } muere.
   *[nobody] { $actor } mata a alguien.
}
event-revival = { $actor } vuelve a la vida.
event-down = { $whom ->
    [other] { $actor } derriba a { $target }.
    [self] { $actor } se desploma.
   *[nobody] { $actor } derriba a alguien.
}
event-yield = { $whom ->
    [other] { $actor } se rinde ante { $target }.
   *[nobody] { $actor } se rinde.
}
event-help-up = { $actor } ayuda a { $target } a levantarse.
silence-chosen = { $name } no te responde.
silence-unheard = { $name } no te ha oído.
silence-parted = { $name } ya no puede responderte.
silence-failed = { $name } no responderá: el modelo no dio nada útil. Dilo otra vez.
silence-busy = { $name } aún no responde: el modelo está ocupado.
silence-retrying = { $name } aún no responde: el modelo falló y se le volverá a preguntar.
silence-no_model = { $name } aún no puede responder: ningún modelo piensa por los personajes.
silence-stopped = { $name } aún no puede responder.

refused-version = Esta página y el mundo usan versiones distintas. Recarga la página.
refused-not_joined = Entra primero.
refused-already_joined = Ya has entrado.
refused-world_full = Este mundo está lleno.
refused-bad_name = Elige un nombre de hasta { $name_chars } letras, cifras, espacios, guiones o apóstrofos, y que no sea una palabra como «you».
refused-name_taken = Alguien o algún lugar de aquí ya tiene ese nombre.
refused-bad_language = La página indicó mal su idioma. Recarga.
refused-unknown_role = En este mundo no existe ese oficio.
refused-empty_line = Escribe algo primero.
refused-long_line = Eso pasa de { $line_chars } caracteres. Dilo por partes.
refused-too_fast = No tan deprisa.
refused-dead = Los muertos no pueden hacer nada.
refused-down = Estás en el suelo y solo puedes hablar.
refused-not_down = Esa persona no está en el suelo.
refused-not_in_sight = Has perdido de vista a esa persona.
refused-target_dead = Esa persona ha muerto.
refused-already_accused = Ya hiciste tu única acusación.
refused-no_way = No hay camino hasta ahí.
refused-unknown_action = Eso no se puede hacer aquí.

satchel = Zurrón
satchel-in-hand = En la mano
satchel-out-of-sight = Guardado
satchel-carried = Llevas
satchel-empty = No llevas nada.
satchel-nobody = Para dar, mostrar u ofrecer algo, elige antes a alguien.
search-here = Buscar aquí
nearby-things = Objetos
hunger-hungry = Hambre
hunger-famished = Inanición
log-hungry = Tienes hambre.
log-famished = Te mueres de hambre.
lot = { $count } { $plural }
something = algo
with-notes = { $name } ({ $notes })
whose-you = te pertenece
whose-other = de { $name }
price-words = «{ $words }»
lock-locked = con llave
lock-broken = cerradura forzada
handling-take = Tomar
handling-put = Dejar
handling-hide = Esconder aquí
handling-pocket = Guardar
handling-give = Dar
handling-give-to = Dar a { $name }
handling-show = Mostrar
handling-show-to = Mostrar a { $name }
handling-hold = Llevar en la mano
handling-search = Registrar
handling-eat = Comer
handling-drink = Beber
handling-read = Leer
handling-lock = Cerrar con llave
handling-unlock = Abrir con llave
handling-knock = Llamar
handling-force = Forzar
dealings = Objetos, con { $name }
dealings-offer = Ofrecer
dealings-holds = { $name } lleva { $things }
tray-walk = Pasar
tray-buy = Ofrecer comprar…
tray-offer = Ofrecer…
tray-show = Mostrar { $gives }
tray-put-in = Meter
tray-inside = Dentro
tray-on-them = Lleva
tray-nothing = Nada.
tray-hidden = en un escondite
tray-count = Cantidad
tray-fewer = Uno menos
tray-more = Uno más
tray-all = Todo
tray-none-in-sight = No hay ningún objeto a la vista.

offer-title = Una oferta a { $name }
offer-gives = Das
offer-asks = Pides
asking-things = Un objeto
asking-words = Un favor
asking-nothing = Nada
wanted = ¿Qué objeto?
wanted-count = Cantidad que pides
wanted-words = Lo que debe hacer
wanted-words-hint = por ejemplo: tu silencio
suggestions = Objetos que has visto
offer-make = Ofrecer { $gives } por { $price }
offer-gift = Dar { $gives }
offer-unpriced = Di qué pides, en { $most } caracteres como mucho.
offer-theirs = { $name } te ofrece { $gives } por { $price }.
offer-mine = Ofreces a { $name } { $gives } por { $price }.
offer-search-theirs = { $name } pide registrarte.
offer-search-mine = Pides registrar a { $name }.
offer-waiting = Esperando la respuesta…
offer-you-carry = Llevas { $things }.
offer-key = para responder
offer-accept = Aceptar
offer-refuse = Rechazar

event-take = { $place ->
    [person] { $actor } le quita { $things } a { $target }.
    [site] { $actor } busca en { $site } y toma { $things }.
   *[none] { $actor } toma { $things }.
}
event-put = { $place ->
    [site] { $actor } mete { $things } en { $site }.
   *[none] { $actor } deja { $things }.
}
event-hide = { $actor } esconde { $things }.
event-pocket = { $actor } se guarda { $things }.
event-hold = { $actor } saca { $things }.
event-give = { $actor } da { $things } a { $target }.
event-show = { $actor } muestra { $things } a { $target }.
event-search = { $place ->
    [person] { $actor } registra a { $target }.
    [site] { $actor } registra { $site }.
   *[none] { $actor } busca por los alrededores.
}
event-found = { $place ->
    [person] { $target } lleva encima { $things }.
    [site] Encuentras { $things } en { $site }.
   *[none] Encuentras { $things }.
}
event-found-nothing = No encuentras nada.
event-eat = { $actor } se come { $things }.
event-drink = { $actor } se bebe { $things }.
event-read = { $actor } lee { $things }.
event-lock = { $actor } cierra con llave { $site }.
event-unlock = { $actor } abre con llave { $site }.
event-knock = { $actor } da unos golpes en { $site }.
event-force = { $actor } empieza a forzar { $site }.
event-break = { $actor } abre por la fuerza { $site }.
event-make = { $actor } hace { $things }.
event-offer = { $actor } ofrece a { $target } { $things } por { $price }.
event-offer-unheard = { $actor } ofrece a { $target } { $things }.
event-trade = { $actor } acepta { $things } de { $target }, a cambio de { $price }.
event-trade-unheard = { $actor } acepta { $things } de { $target }.
event-ask-search = { $actor } pide registrar a { $target }.
event-allow-search = { $actor } se deja registrar por { $target }.
event-refuse = { $actor } le dice que no a { $target }.
event-lapse = { $target } no ha respondido a { $actor }, y la oferta caduca.
event-missing = { $place ->
    [site] Echas en falta { $things } en { $site }.
   *[none] Echas en falta { $things } en tu zurrón.
}
event-noise-knock = Oyes que llaman a una puerta.
event-noise-force = Oyes que fuerzan una cerradura.

refused-not_there = Ya no está ahí.
refused-not_carried = No llevas eso.
refused-too_few = No hay tantos.
refused-satchel_full = Tu zurrón está lleno. Deja algo primero.
refused-their_satchel_full = Esa persona no puede llevar más.
refused-no_room = Ahí no cabe.
refused-fixed = No se puede mover.
refused-held = Alguien lo tiene. Tendría que dártelo, o rendirse.
refused-too_big = Es demasiado grande para guardarlo.
refused-locked = Tiene la llave echada.
refused-no_key = No tienes una llave que sirva.
refused-not_locked = No tiene la llave echada.
refused-lock_broken = La cerradura está rota.
refused-no_use = Eso no serviría de nada.
refused-not_awake = Esa persona no está despierta.
refused-moved_away = Esa persona se ha alejado.
refused-no_offer = Esa oferta ya no está en pie.
refused-offer_empty = Esa persona ya no tiene lo que ofrecía.
refused-cannot_pay = No llevas lo que te piden.
refused-bad_price = Una oferta debe decir qué pide, en pocas palabras.

help-next-thing = Siguiente objeto a la vista, o clic en uno
help-offer = Ir a una oferta que espera tu respuesta
help-things-title = Objetos
help-things = En tu zurrón caben { $kinds } clases de objetos. Los demás solo ven lo que llevas en la mano. Quien te ve tomar algo lo sabe, y su dueño se entera al mirar. Lo escondido solo aparece si se busca. Quien está despierto y no se ha rendido puede negarse a un registro. Una cerradura se abre con su llave o por la fuerza, que hace ruido y deja marca.
help-trade-title = Ofertas
help-trade = Una oferta dice qué das y qué pides. Si se acepta antes de { $seconds } segundos, ambas cosas cambian de manos a la vez. Si pides un favor, es un soborno: nada obliga a cumplir la palabra.

nearby = Cerca
nearby-about = Elige a alguien para acercarte a hablar, o un lugar para ir allí.
nearby-people = A la vista
nearby-nobody = Nadie.
nearby-places = Lugares
nearby-scene = el lugar del delito
nearby-beside = a tu lado
nearby-paces = { $paces } pasos al { $heading }
nearby-health = salud { $health }
heading-north = norte
heading-north_east = noreste
heading-east = este
heading-south_east = sureste
heading-south = sur
heading-south_west = suroeste
heading-west = oeste
heading-north_west = noroeste

relay-connecting = Conectando…
relay-unreachable = No se llega a { $relay }, o no deja entrar a esta página. Comprueba la dirección. Quizá su anfitrión deba añadir --allow-origin { $origin }
relay-blocked = El navegador no deja que esta página llegue a ese relé. Usa una dirección wss://, o abre la página que sirve el propio relé.
relay-misbehaves = El relé envió algo que ningún relé debería, así que la página lo ha dejado.
relay-lost = Se cortó la conexión.
relay-retrying = Reintentando…
relay-rejoin = Volver a la entrada
farewell-relay_is_older = Este relé es más antiguo que esta página. Pide a su anfitrión que lo actualice, o abre la página que sirve.
farewell-relay_is_newer = Este relé es más nuevo que esta página. Recarga, o abre la página que sirve.
farewell-unreadable = El relé no pudo leer el mensaje de esta página. Recarga.
farewell-too_big = El relé rechazó un mensaje por largo.
farewell-too_fast = Al relé se le envió demasiado de golpe.
farewell-too_many_connections = El relé admite { $limit } conexiones por dirección. Cierra otra pestaña.
farewell-too_many_worlds = El relé ya tiene los { $limit } mundos privados que admite. Entra en el público, o prueba más tarde.
farewell-bad_world_name = Este enlace está dañado, o su mundo ya no existe. Pídelo de nuevo.
farewell-too_many_new_worlds = El relé permite crear { $limit } mundos por hora desde una dirección. Únete a uno que ya exista, o espera un minuto.
farewell-too_many_new_names = El relé admite { $limit } recién llegados por hora desde una dirección. Espera un minuto.
farewell-gave_way = El mundo estaba lleno, y tu sitio ha pasado a alguien que esperaba. Se te recuerda, y puedes volver.
farewell-not_invited = Ese mundo terminó, o su invitación ha cambiado. Pide un enlace nuevo.
farewell-removed = Quien creó este mundo te ha expulsado.
farewell-replaced = Has entrado en este mundo desde otra pestaña.
farewell-stalled = La conexión se atascó.
farewell-world_ended = El mundo terminó por un error.
farewell-deleted = Quien creó este mundo lo ha borrado.
farewell-storage_full = El relé no tiene sitio para otro mundo. Entra en el público, o habla con su anfitrión.
farewell-unopenable = El relé no puede abrir la partida de este mundo. Su anfitrión verá la causa en el registro.
shared-delete = Borrar este mundo
shared-delete-sure = ¿Borrar este mundo para todos? No se puede deshacer.
farewell-stopping = El relé se ha detenido.
refused-not_the_maker = Eso solo puede hacerlo quien creó un mundo privado.
friends = Amigos
log-invite = Este mundo es tuyo. Su invitación está en el menú, en Amigos.
invite = Invitar a alguien
invite-private = Cualquiera con este enlace puede entrar. Un enlace nuevo lo anula para quienes aún no han entrado.
invite-public = Este mundo está abierto a quien llegue al relé.
invite-loopback = Este enlace solo funciona en este equipo. Para que entren otros, inicia el relé con --host 0.0.0.0.
invite-copy = Copiar el enlace
invite-copied = Copiado.
invite-copy-it = Está seleccionado: cópialo.
invite-new = Crear otro enlace
guests = Quién juega
guests-about = Solo tú ves esto. Quien expulses queda fuera hasta que lo readmitas, y se crea un enlace nuevo.
guests-none = Nadie más, por ahora.
guest-here = aquí
guest-away = ausente
guest-removed = fuera
guest-remove = Expulsar
guest-remove-named = Expulsar a { $name }
guest-readmit = Readmitir
guest-readmit-named = Readmitir a { $name }
personal = Jugar desde otro navegador
personal-about = Quien abra este enlace pasa a ser tú, con todos tus derechos en este relé. No lo compartas.
personal-link = Tu enlace personal
personal-copy = Copiar mi enlace
mute = Silenciar
mute-about = No verás lo que digan. No se les avisa.

relations = Relaciones
relations-about = Elige una cara. Una flecha muestra qué piensa uno de otro: verde es afecto; rojo, frialdad.
relations-changed = Si es discontinua, ha cambiado.
dossier-plan = Plan: «{ $plan }»
dossier-day = Lo que le queda del día
dossier-promises = Promesas y deudas pendientes
dossier-changes = Qué cambió
dossier-shift = { $who } sobre { $of }, { $change }, tras percibir: «{ $over }»
dossier-judged = { $who } sobre { $of }, { $change }, pensando: «{ $over }»
dossier-opinions = Opiniones
dossier-recollections = Lo que { $name } tiene presente
dossier-log = Lo último que le pasó a { $name }
relations-cell = { $feeling ->
    [friend] { $who } tiene amistad con { $of }
    [liked] { $who } aprecia a { $of }
    [disliked] { $who } tiene antipatía a { $of }
    [hated] { $who } odia a { $of }
   *[neutral] { $who } no siente nada especial por { $of }
}

world = Mundo
worlds = Mundos guardados
worlds-short = Mundos
worlds-about = Un mundo jugado a solas se guarda solo en este navegador. Expórtalo para tener una copia, llevártelo o alojarlo en un relé. Un mundo compartido vive en su relé, y este navegador guarda el camino de vuelta y tus notas.
worlds-none = Aún no hay ninguno.
world-new = Un mundo nuevo
world-name = { $player } en { $game }
world-name-public = { $player } en { $game } (público)
world-name-private = { $player } en { $game } (privado)
world-rename = El nombre del mundo
world-about = { $when }. Guardado el { $date }.
world-playing = { $when }. Lo estás jugando ahora.
world-play = Jugar
world-export = Exportar
world-delete = Borrar
world-delete-sure = ¿Borrar «{ $name }»? No se puede deshacer.
world-forget = Olvidar
world-forget-sure = ¿Olvidar «{ $name }»? Se borran tu crónica y lo que has fijado. El mundo sigue en su relé, pero necesitarás un enlace.
world-import = Importar un archivo
world-imported = Se importó «{ $name }».
world-export-present = Exportar este mundo sin guardar
world-leave-sure = Este mundo no está guardado. ¿Salir de todos modos?
world-leave-yes = Salir
world-leave = Jugar otro mundo
save-too_large = Ese archivo pasa de { $most } MiB, y ninguna partida ocupa tanto.
save-not_text = Ese archivo no es texto UTF-8. Si lo editaste, guárdalo como UTF-8.
save-cut_off = Esa partida está cortada antes del final. Cópiala o expórtala de nuevo.
save-not_a_save = Ese archivo no es un mundo guardado.
save-newer = Esa partida es de una versión posterior a esta página. Recarga, o ábrela donde se creó.
save-other_game = Ese mundo es de otro juego, { $detail }. Impórtalo en la página de ese juego.
save-corrupt = Esa partida está dañada: { $detail }.
save-impossible = Esa partida contiene un estado imposible: { $detail }.
shelf-full = El navegador no tiene más sitio para esta web. Borra un mundo, o libera espacio.
shelf-forbidden = El navegador no deja que esta página guarde mundos.
shelf-gone = Ese mundo se borró en otra pestaña.
shelf-ousted = Ese mundo se está jugando en otra pestaña.
unsaved-full = Este mundo no se está guardando: el navegador no tiene más sitio. Expórtalo, o acabará con esta pestaña.
unsaved-forbidden = Este mundo no se está guardando: el navegador no lo permite. Expórtalo, o acabará con esta pestaña.
unsaved-ousted = Este mundo se abrió o se borró en otra pestaña, así que esta ya no lo guarda. Si lo exportas, conservas lo ocurrido aquí.
unsaved-shared = El relé guarda este mundo, pero el navegador no guarda tu crónica, lo fijado ni a quién silencias. La Crónica se puede exportar.
unsaved-unreadable = Este mundo no se está guardando, porque la partida no podría abrirse de nuevo. Se conserva la última buena. { $why }
visit-damaged = Tus notas de este mundo no se pueden leer. Olvídalo en los mundos guardados y entra con su enlace.
visit-become = Ya juegas aquí como { $name }. ¿Pasar a ser quien creó este enlace? Para volver a ser { $name }, tendrías que olvidar este mundo en los mundos guardados.
visit-become-yes = Ser esa persona
visit-stay = Seguir como { $name }

chronicle = Crónica
chronicle-search = Busca palabras, o una hora
chronicle-person = Persona
chronicle-days = Día
chronicle-all-days = Todos los días
chronicle-day = Día { $day }
chronicle-count = Son las últimas { $shown } de { $count } líneas. Busca para ver las anteriores. La crónica guarda { $most }.
chronicle-empty = Nada que mostrar.
chronicle-export = Exportar como texto
chronicle-file = Crónica de { $game }
spoilers = Destripes: mostrar por qué actúan y qué piensan
replay = Crear una repetición
replay-about = Una repetición se ve sin modelo y no contiene ninguna clave. La página guarda hasta la última hora desde que se abrió.
replay-from = Desde
replay-to = Hasta
replay-length = Duración: { $length }
replay-contents = Qué contiene
replay-perceived = Solo lo que vi y oí
replay-secrets = También los secretos: todo el mundo y por qué actuó cada cual. Puede destripar el caso.
replay-prompts = Los secretos, y cada prompt y respuesta en bruto
replay-shared = Solo contiene lo que viste y oíste, incluido lo que te susurraron.
replay-watch = Verla
replay-save = Guardar en un archivo
replay-file = { $player } en { $game }
replay-saved = Guardada. Para verla, elige «Ver un minuto de juego» en la portada y suelta allí el archivo.
replay-unsaved = Este navegador no pudo comprimir el archivo.
replay-unopened = El navegador no quiso abrirla en otra pestaña. Permite las ventanas emergentes y el almacenamiento en este sitio, o guarda el archivo.
replay-too-large = Eso no cabe en una repetición. Elige un tramo más corto.
replay-empty = Aún no ha pasado nada.

why = ¿Por qué?
why-sure = «¿Por qué?» muestra lo que un personaje sabía y pensaba, y eso puede destripar el caso. ¿Activar los destripes? Se desactivan en la Crónica.
why-yes = Mostrar
why-who = Decisión de { $who }. { $when }.
why-perceived = Percibió
why-noticed = Notó
why-recalled = Recordó
why-thought = Pensó
why-chose = Eligió
why-said = Dijo
why-promised = Promesa
why-planned = Planeó
why-step-meet = para ver a { $name }
why-step-dropped = { $at } · cancelado
why-being-written = La respuesta aún se está escribiendo. Esta parte ya se ha puesto en práctica.
why-broken-off = La respuesta se cortó aquí. Lo escrito ya se había puesto en práctica, así que se mantiene.
why-idle = No había ocurrido nada: pasó el tiempo.
why-nothing = Nada.
why-model = Lo decidió { $model }.
why-prompt = El prompt entero
why-reply = La respuesta en bruto
why-forgotten = Fue hace demasiado: solo se guardan las últimas { $most } decisiones.

case-lead = Dicen que { $name } sabe algo, y que hace un rato estaba en { $place }.
opening-begin = Empezar
case-how = Varias personas tienen una pista cada una. Anota lo que te cuenten, y acusa desde el Cuaderno.
notebook = Cuaderno
notebook-cast = Quién hay aquí, y dónde empezó su día
pin = Anotar
unpin = Quitar
undo = Deshacer
pinned = Anotado en el Cuaderno.
unpinned = Ya no está anotado.
pins-full = En el Cuaderno caben { $most } líneas. Quita antes alguna.
pins-none = Aún no hay nada anotado. Pulsa Anotar junto a lo que oigas.
accuse = Acusar
accuse-whom = Alguien a la vista…
accuse-about = Tienes una sola acusación, a la cara y ante todos. Revela la verdad.
accuse-sure = ¿Acusar a { $name }? Solo tienes una acusación.
ending-right = Acertaste
ending-wrong = Te equivocaste
ending-found = Fue { $culprit }.
ending-missed = Acusaste a { $accused }, pero fue { $culprit }.
ending-holders = Tenían una pista: { $names }.
ending-knew = Lo que se le dijo a cada cual, en el idioma del mundo
ending-new = Otro misterio
ending-go-on = Seguir jugando
ending-again = Volver a ver la verdad


help = Ayuda
help-controls = Controles
help-taps = Toca a alguien para acercarte a hablar. Toca el suelo para andar, y pellizca para acercar la vista.
help-walk = Andar, o clic en el suelo
help-zoom = Zoom, o la rueda, o pellizcar
help-talk = Escribir una frase y enviarla
help-leave = Dejar de escribir
help-pick = Siguiente persona, o clic en una
help-protect = Recibir los golpes de otro, o levantarlo
help-strike = Golpear, o matar a quien está en el suelo
help-yield = Rendirse, si te han herido
help-voice = Susurrar, hablar o gritar
help-minds-title = Nada sigue un guion
help-minds = Cada personaje actúa solo cuando un modelo decide por él. { $pace ->
    [lively] Te responde a ti, o a un golpe, al instante. En lo demás piensa tras { $settle } segundos de calma.
   *[human] Piensa tras { $settle } segundos de calma, como mucho una vez cada { $gap }, y luego tarda en hablar.
} Pide lo que sea: que te siga, que te cuente un secreto, que te deje en paz. Puede aceptar, negarse o mentir, y lo recuerda.
help-why = Pulsa «¿Por qué?» junto a lo que diga o haga un personaje, para ver qué percibió, recordó y pensó. Puede destripar el caso, así que antes te pregunta.
help-senses-title = Ver y oír
help-senses = Todos ven a { $sight } pasos, salvo que haya un muro. Un susurro llega a { $whisper } pasos, la voz a { $normal } y un grito a { $shout }. En la mitad más lejana se pierden palabras. Los muros amortiguan.
help-harm-title = Golpes
help-harm = La salud es { $health }, y vuelve un punto cada { $heal } segundos. Un golpe quita de { $least } a { $most }, o toda a quien duerme. Quien no tiene más que perder cae al suelo y solo puede hablar. Se levanta a los { $down } segundos, o con { $helped } más de salud si alguien le ayuda.
help-force-title = Rendición y muerte
help-force = Un personaje elige hasta dónde llegar: un golpe, hasta que el otro se rinda o caiga, o a muerte. Rendirse solo detiene lo segundo, y dura hasta que haces otra cosa. Tú solo matas si atacas a quien ya está en el suelo. { $death }
help-death = Los muertos despiertan en casa a los { $death } segundos, y recuerdan quién los mató.
help-death-final = En este mundo los muertos no despiertan.
help-opinions-title = Opiniones
help-opinions = Van de −{ $limit } a { $limit }. Las palabras mueven una hasta { $words } cada vez. Un primer golpe cuesta { $struck } con la víctima, { $saw } con un testigo y { $friend } con los amigos de la víctima. Cada { $fade } segundos se olvida un punto.
help-cost-title = Qué cuesta
help-cost = Cada decisión es una llamada a tu modelo, como mucho { $ceiling } por minuto; el contador las suma, con su precio. El mundo se para mientras la pestaña está oculta, y tras { $idle } minutos sin que hagas nada.

## A crime: which case

case = Caso
case-any = Uno nuevo, al azar
case-daily = El caso del día ({ $number })
case-linked = El caso { $number }, de tu enlace
case-link = Vas a empezar el caso { $number }. Quien lo juegue tendrá la misma noche.
case-link-unused = El caso de tu enlace necesita un mundo nuevo, a solas o privado.
case-link-bad = Este enlace no nombra ningún caso: un caso es un número entero de 0 a { $most }. Pide el enlace otra vez, o juega otro caso.
case-link-no-crime = Este mundo no tiene casos numerados, así que el número de tu enlace no cambia nada.
case-another = Otro caso
case-how-crime = Pregunta dónde estuvo cada cual, y registra el lugar. La tercera tarde habrá un juicio, y tendrás que convencerlos.

## A crime: the notebook

leaf-case = Caso
leaf-claims = Dichos
leaf-signs = Señas
leaf-things = Cosas
leaf-hours = Horas
own-night = Pasaste esa noche durmiendo, y nadie puede confirmarlo. Cada cual vota por alguien, o por nadie. Gana lo más votado, y podrías ser tú.
fact-scene = Lugar
fact-loot = Falta
fact-trial = Juicio
claims-about = Lo que te ha dicho cada cual. Cualquiera puede mentir. Anota una frase para citársela a alguien, o al tribunal.
signs-about = Lo que se ve de quienes conoces. Marca las señas que crees que tiene el culpable, y quien carezca de alguna se atenúa, aquí y en Horas.
signs-unmet = aún sin conocer
evidence-about = Lo que has encontrado y lo que llevas. Para hallar más, ve adonde pueda haber algo escondido y elige «Buscar aquí» en tu zurrón.
evidence-site = hallazgo: { $site }
evidence-noted = Es una pista. Tu Cuaderno tiene todo lo que hallaste, y puedes contarlo en el juicio.
evidence-open = Abrir el Cuaderno
evidence-carried = lo llevas
hours-about = La rellenas tú: ¿dónde estuvo cada cual aquella noche? Aquí nada se comprueba.
hours-mark = Tu marca
hours-suspected = Sospecha
hours-cleared = Tachar
cite = Citar…
cite-to = Citar a { $name }
quotation = { $name }: «{ $words }»
event-quote = { $actor } repite las palabras de { $speaker }
event-quote-to = { $actor } le cita a { $target } las palabras de { $speaker }
confirm-no = Aún no
confirm-keep = Conservarlo
handling-destroy = Destruir
destroy-sure = ¿Destruir { $things }? No tiene vuelta atrás, y quien lo vea lo sabrá.
event-destroy = { $actor } destruye { $things }.
refused-sturdy = Es demasiado resistente para destruirlo.
refused-never_said = Esas palabras ya no se pueden citar.

## A crime: passing time

wait = Esperar o dormir
wait-about = Una hora pasa en un segundo, más o menos. Se detiene si haces algo o alguien te habla.
wait-hour = Una hora
wait-noon = Hasta el mediodía
wait-evening = Hasta la tarde
wait-night = Hasta la noche
wait-trial = Hasta el juicio
wait-sleep = Dormir hasta la mañana
wait-sleep-about = Antes caminas hasta tu alojamiento.
wait-sitting = Durante el juicio no se puede esperar ni dormir.
log-to-bed = Te encaminas a tu alojamiento, a dormir.
passing-wait = Esperando hasta: { $when }
passing-sleep = Durmiendo hasta la mañana
passing-alone = El tiempo pasa. Haz cualquier cosa para parar.
passing-shared = El tiempo solo vuela si todos los jugadores esperan o duermen.
passing-stop = Parar

## A crime: the trial

nobody = nadie
trial-now = Ahora
trial-call = Convocar el juicio ya
trial-call-sure = ¿Convocar el juicio ya? Solo hay uno, y cierra el caso.
trial-call-sure-shared = ¿Pedir el juicio? Empieza cuando lo pida la mitad de los jugadores. Solo hay uno, y cierra el caso para todos.
trial-ring = Tocar la campana
trial-callers = { $count ->
    [0] Nadie lo ha pedido aún.
   *[other] Lo piden ({ $count }): { $names }.
  }
log-summons = La campana llama a todos al juicio. Lugar: { $place }.
log-hearing = Se abre la vista. Expón tu caso, pregunta a quien quieras y luego pide la votación.
log-vote = La vista ha terminado. Ahora cada cual decide a solas.
banner-called = El juicio empieza cuando lo pida la mitad de los jugadores
banner-summons = La campana llama al juicio
banner-coming = { $count ->
    [0] Los que vienen están en camino.
   *[other] Aún deciden si venir: { $count }
  }
banner-walk = Ir: { $place }
banner-hearing = La vista
banner-floor = La vista: habla { $name }
banner-vote-called = Has pedido la votación
banner-left = Quedan { $time }, si nadie habla.
banner-vote = La votación
banner-deciding = Aún deciden: { $count }
banner-count = Se cuentan los votos
banner-no-model = El juicio espera a un modelo.
hearers-court = Lo oyen todos los presentes en el juicio.
charge = Expón tu caso
charge-again = Cambia tu caso
charge-prepare = Prepara tu caso
charge-who = ¿Quién fue?
charge-how = ¿Cómo?
charge-where = ¿Dónde se escondió el botín?
charge-choose = Elige…
charge-unsaid = No decirlo
charge-words = Tu argumento
charge-words-hint = Solo saben lo que vieron y lo que oigan ahora.
charge-evidence = Pruebas, de tus cosas y frases anotadas: { $count } de { $most }
charge-make = Presentarlo al tribunal
charge-early = Tu borrador se guarda. Podrás presentarlo cuando se abra la vista.
charge-away = Tu borrador se guarda. Antes ve al juicio: { $place }.
charge-nameless = Di quién fue.
charge-late = La vista ha terminado.
vote-call = Pedir la votación
vote-call-sure = No has expuesto ningún caso. ¿Pedir la votación igualmente?
event-charge = { $actor } acusa a { $name }.
event-charge-how = Cómo: { $what }.
event-charge-where = El escondite: { $what }.
event-charge-evidence = Pruebas: { $what }
event-vote = { $actor } declara culpable a { $name }.
event-vote-nobody = { $actor } no declara culpable a nadie.
bubble-charge = ¡Fue { $name }!
bubble-vote = Culpable: { $name }
bubble-vote-nobody = Culpable: nadie
refused-wrong_stage = El juicio no está en la fase para eso.
refused-not_at_court = Eso se hace en el juicio, y no estás allí.
refused-bad_charge = Un caso debe nombrar a otra persona de este mundo.
refused-too_many_exhibits = Son más pruebas de las que caben en un caso. Quita alguna.
refused-too_many_charges = Ya has expuesto tu caso todas las veces permitidas.
help-banner = Ir a los botones del aviso, en una espera o el juicio
help-case-title = El caso
help-case = El delito ocurrió de verdad, y cada cual sabe solo su parte de aquella noche. Los inocentes también tienen secretos, así que una mentira no prueba culpa. Pregunta dónde estuvieron y a quién vieron. «Buscar aquí» halla lo escondido a { $paces } pasos. Anota una frase y podrás citársela a otra persona. El reloj de arena deja pasar el tiempo.
help-trial-title = El juicio
help-trial = Llega la tercera tarde, o cuando lo convoques desde el Cuaderno. Cada personaje decide si acude. A { $paces } pasos del tribunal puedes exponer tu caso, hasta { $charges } veces, con hasta { $exhibits } cosas y frases anotadas. El acusado responde, y todos oyen lo que no se susurre. Luego pide la votación, o llegará tras { $minutes } minutos de silencio. Solo votan los personajes, cada uno a su juicio. Se condena al más votado, aunque seas tú, y un empate no condena a nadie.

## A crime: the epilogue

outcome-believed = Acertaste, y te creyeron
outcome-doubted = Acertaste, pero no te creyeron
outcome-overtaken = Dieron con el culpable sin ti
outcome-miscarried = Condenaron a un inocente
outcome-convicted = Te condenaron a ti
outcome-unsolved = El culpable queda libre
verdict = La votación declara culpable a { $name }.
verdict-nobody = La votación no condena a nadie.
finding-who = Quién
finding-how = Cómo
finding-where = Dónde
finding-right = Como dijiste
finding-wrong = Dijiste: { $answer }
finding-unsaid = No lo dijiste
motive = El móvil: { $motive }
accounts = La noche de cada cual, y lo que te contó
account-culprit = culpable
account-secret = tenía un secreto
account-night = Lo que pasó
account-said = Lo que te contó
account-watch = Ver la noche de { $name }
noticed-stayed = Vio allí a: { $what }.
noticed-out = No estaba en casa: { $what }.
noticed-passed = Vio pasar a: { $what }.
noticed-figure = Una figura en la oscuridad: { $what }.
noticed-prowler = Una figura enmascarada: { $what }.
noticed-laden = Una figura con el botín: { $what }.
noticed-noise = Oyó: { $what }.
noticed-no-sign = sin señas visibles
votes = Los votos
votes-none = Nadie votó.
night = Mirando atrás: aquella noche
night-watch = Ver aquella noche
night-back = Volver
night-follow = Seguir a
night-play = Seguir
night-pause = Pausa
result = Tu resultado
result-about = No revela nada, así que otra persona puede probar el mismo caso.
result-title = Unscripted: { $game }, caso { $number }
result-taken = Día { $day } · frases dichas: { $lines }
result-copy = Copiar el resultado

## Hints, one at a time

hint-walk = { $input ->
    [touch] Para andar, toca el suelo.
   *[keys] Para andar, haz clic en el suelo o usa W A S D.
}
hint-talk = { $input ->
    [touch] Toca a alguien, escribe lo que quieras y envíalo.
   *[keys] Haz clic en alguien, escribe lo que quieras y pulsa Intro.
}
hint-whisper = { $input ->
    [touch] Los demás te oyen. Toca el cuadro de texto, elige Susurro y di algo.
   *[keys] Los demás te oyen. Acércate, elige Susurro y di algo.
}
hint-scene = El culpable dejó rastros en { $place }.
hint-search = Busca, para hallar lo oculto cerca de ti. El zurrón también tiene este botón.
hint-notebook = Tu Cuaderno, arriba, tiene todo lo que has oído y hallado. Ábrelo.
shortcut-walk_there = Ir allí
shortcut-walk_up = Ir a preguntar
shortcut-search_here = { search-here }
hint-skip = Omitir esta pista
hints-again = Volver a ver las pistas

## What is in a character’s head. An English page has the prompt’s own words for the gists.

gist-noted = Nota: «{ $what }»
gist-unsaid = No dijiste: «{ $what }»
gist-done = Eso está hecho.
gist-failed = Lo que pretendías no salió.
gist-charge = { $name } acusa a { $what }.
gist-unheard = { $name } habla, pero no se oye.
gist-summons = La campana llama a todos: { $what }.
gist-floor = Todos esperan a que hables.
gist-vote = Es hora de votar.
gist-verdict = El voto declara culpable a { $what }.
gist-no-verdict = { verdict-nobody }
gist-knocking = { event-noise-knock }
gist-noise = { event-noise }
gist-came = Aparece { $name }.
gist-left = { $name } ya no está a la vista.
gist-busy = { $name }: { $what }
gist-walked-up = { $name } se te acerca.
gist-in-the-way = { $name } se interpone.
gist-woke = Despiertas.
gist-got-up = Te levantas.
gist-hungry = { log-hungry }
gist-met = Te ves con { $name } en { $what }, como querías.
gist-not-met = No te viste con { $name } en { $what }.
gist-killed = { $what } te mata.
gist-died = Mueres.
gist-arrived = Llegas: { $what }.
gist-reached = Alcanzas a { $name }.
gist-locked = Encuentras el cierre echado: { $what }.
action-continue = seguir igual
action-stay = quedarse
action-follow = seguir
action-go = ir
action-walk_away = alejarse
action-attack = atacar
action-flee = huir
action-go_home = ir a casa
action-sleep = dormir
action-work = trabajar
action-wander = pasear
action-protect = proteger
action-yield = rendirse
action-help_up = ayudar a levantarse
action-take = tomar
action-put = dejar
action-hide = esconder
action-give = dar
action-show = mostrar
action-search = registrar
action-use = usar
action-lock = cerrar con llave
action-unlock = abrir
action-destroy = destruir
action-accept = aceptar
action-refuse = rechazar
action-force = forzar una cerradura
action-handle = ocuparse de una cosa
action-dead = { pose-dead }
action-down = { pose-down }
action-one_blow = un golpe
action-until_they_yield = hasta que se rinda
action-to_the_death = a muerte
