## The title page

title-watch = Ver un minuto de juego
title-watch-about = Es una grabación. No hace falta clave ni registro.
title-play = Jugar a { $game }
title-kind-oakhollow = Una aldea en 2D
title-picture-oakhollow = Aldeanos que charlan junto al pozo de Oakhollow
title-kind-quarthaven = Una isla de magos en 3D
title-picture-quarthaven = Cuatro torres en una isla, bajo una cúpula brillante
title-how = Qué necesitas
title-how-model = Un modelo que piense: una cuenta de OpenRouter, tu propio servidor, como Ollama, o uno pequeño que funciona en esta pestaña sin clave.
title-how-key = Nada más. El mundo funciona en esta pestaña, y tu clave solo va al servidor que indiques.
title-how-cost = Un contador muestra cada llamada y su coste, y las llamadas paran al llegar a tu tope diario. Una pestaña oculta no gasta nada.
title-daily = El caso del día es el mismo para todos:

## Your own world

own-title = Tu propio mundo
own-about = Un mundo es un archivo de texto: un mapa, algunas personas y, si quieres, un misterio. Suelta un game.toml en esta página para jugarlo.
own-choose = Elegir un archivo
own-play-oakhollow = Jugar en 2D
own-play-quarthaven = Jugar en 3D, con magia
own-faulty = Ese archivo aún no se puede jugar:
own-mend = Arreglarlo en el taller
own-no-storage = El navegador no pasó el mundo a la página del juego. Permite que este sitio guarde datos.

## The workshop

workshop = Taller
workshop-open = Abrir el taller
workshop-start = Partir de…
workshop-template = El mundo más pequeño
workshop-replace = Lo que hay en el editor no está guardado. ¿Reemplazarlo de todos modos?
workshop-replace-yes = Reemplazar
workshop-download = Descargar
workshop-editor = El game.toml
workshop-sound = Sin problemas.
workshop-line = Línea
workshop-map = El mapa
workshop-point = Señala una casilla para ver su columna y su fila.
workshop-stale = Esta es la última versión sin problemas.
workshop-signs = Signos
workshop-prompt = El prompt de
workshop-deal = Sortear otro mundo
workshop-unsaved = El navegador no guarda este borrador. Descárgalo antes de salir.
drafts = Borradores
drafts-about = Cada uno se guarda en este navegador mientras escribes. Una plantilla o un archivo siempre se abre como un borrador aparte.
drafts-name = Nombre del borrador
drafts-open = Abrir
drafts-delete = Borrar
drafts-sure = ¿Borrar este borrador y sus versiones? No se puede deshacer.
drafts-lines = Líneas:
drafts-versions = Versiones anteriores del borrador abierto
drafts-restore = Restaurar
drafts-forked = Otra pestaña había cambiado este borrador, así que el tuyo sigue como uno nuevo. Los dos están en Borradores.
drafts-too-many = Este navegador ya tiene todos los borradores que admite. Borra uno en Borradores y vuelve a intentarlo.
