### Model-translated from English. No native speaker has reviewed it.

## Finding and adding stories

shelf-not-found = No hay nada en { $path }.
shelf-unreadable = No se puede leer { $path }: { $detail }.
shelf-not-a-story = { $path } no es la carpeta de una historia ni su zip.
shelf-bad-zip = No se puede descomprimir { $path }: { $detail }.
shelf-leaves-folder = No se acepta la historia, porque { $path } lleva fuera de su carpeta.
shelf-too-big = No se acepta la historia, porque descomprimida ocupa más de { $limit } MB.
shelf-too-many-files = No se acepta la historia, porque tiene más de { $limit } archivos y carpetas.
shelf-faults =
    { $more ->
        [0] { $first }
        [one] { $first } Hay 1 error más.
       *[other] { $first } Hay { $more } errores más.
    }
shelf-gone = Esa historia ya se quitó.
shelf-not-open =
    { $days ->
        [one] Haz una tarea 1 día más para desbloquear «{ $title }».
       *[other] Haz una tarea en { $days } días más para desbloquear «{ $title }».
    }

## The Adventure tab

tab-adventure = Aventura
campaign-title = El rey Morrow
campaign-about = Un sapo lo ha dejado todo para mañana, y su reino se ha detenido. Lo que ganes aquí se lo queda tu héroe.
own-stories = Tus propias historias
own-stories-about = Añade una búsqueda del tesoro o un cuento que alguien haya escrito para ti.
story-chapter = Capítulo { $number }
story-card = { $title }, { $status }
story-status-new = Ya puedes empezar
story-status-waiting =
    { $days ->
        [one] Haz una tarea 1 día más para abrirlo
       *[other] Haz una tarea en { $days } días más para abrirlo
    }
story-status-begun = { $room } · { $found } de { $rooms } lugares
story-status-won = Victoria
story-status-lost = Derrota, por ahora
story-add-zip = Añadir zip
story-add-folder = Añadir carpeta
story-picker-title = Añadir una historia
story-picker-zips = Archivos zip
story-checking = Leyendo la historia y probando su solución…
story-added = Se añadió «{ $title }».
story-replaced = Se reemplazó «{ $title }» por esta versión.
story-refused = No se añadió la historia.
story-more-faults = Y { $more } más.
story-remove = Quitar { $title }
story-remove-title = ¿Quitar «{ $title }»?
story-remove-warning = Se quita de todas las cuentas de este dispositivo. Lo ganado se conserva, y las partidas guardadas continúan si se vuelve a añadir.
story-remove-confirm = Quitar la historia
story-remove-cancel = Conservarla
story-hero-picture = Tu héroe, en la historia
story-log = La historia hasta ahora
story-here = Aquí
story-exits = Salidas
story-exit = { $way }, { $beyond }
story-exit-locked = Cerrada
story-exit-unexplored = Sin ver
story-other-actions = Volver a las acciones del lugar
story-button-mana = { $label }, { $mana } de maná
story-button-about = { $label } ({ $name })
story-command = Comando
story-command-placeholder = O escribe (en inglés)
story-send = Enviar
story-hint-button = Pista
story-menu = Menú de la historia
story-help = Ayuda
story-help-about = Tu objetivo, los comandos y una pista
story-undo-about = Anula la última jugada
story-new-game = Nueva partida
story-new-game-about = Empieza de nuevo. Tu héroe conserva lo ganado, y Deshacer recupera esta partida
story-quit = Salir
story-quit-about = Vuelve a la lista. Cada turno se guarda
story-begin = Empezar
story-onward = Más historias
story-won = Fin. ¡Ganaste!
story-lost = Perdiste, por ahora
story-pocket = Bolsillo
story-pocket-empty = Aún no hay nada. Lo que recojas vendrá aquí.
story-map = Mapa
story-map-rooms = Lugares
story-map-found =
    { $rooms ->
        [one] 1 lugar descubierto.
       *[other] { $rooms } lugares descubiertos.
    } Toca uno para ir allí. Una señal dorada indica que hay algo, y un camino punteado está cerrado.
story-map-here = estás aquí
story-map-item = con un objeto
story-answer = Tu respuesta
story-submit = Responder
story-cancel = Cancelar
story-keep = Guardar en el Bolsillo
story-done = Listo
story-show-media = Ver contenido
story-media-of = Contenido de { $name }
story-picture-of = La imagen que acompaña a { $name }
story-picture-broken = La imagen «{ $path }» está dañada y no se puede mostrar.
story-link-title = ¿Abrir esta dirección?
story-link-warning = La historia pide abrirla en tu navegador.
story-link-open = Abrir en el navegador
error-no-opener = Ningún programa pudo abrirlo: { $detail }.
error-no-app = Ninguna app de este teléfono puede abrirlo.

## Quests and the second book

second-book-title = Cien años de miércoles
second-book-about = El mañana ha llegado por fin, pero alguien lleva un siglo enviándolo cada día, y los paquetes empiezan a aparecer.
second-book-later = Un segundo libro empieza cuando ganes el tercer capítulo.
story-episode = Episodio { $number }
story-status-quest = Lo abre una misión
shelf-comes-later = «{ $title }» se abre cuando ganes la historia anterior.
shelf-quest-first = «{ $title }» se abre cuando cumplas su misión.
quest-error-unknown = Esa misión no está disponible.
quest-title = Misión
quest-see = Ver la misión
quest-next = La siguiente misión
quest-go-on = Seguir con la historia
quest-card = Misión: { $goal }, { $progress }
quest-met = Misión cumplida
quest-choose = Elige cómo ayudar. No hay plazo.
quest-change = Si eliges otra forma, la cuenta empieza de nuevo.
quest-later = Ahora no
quest-put-aside = Dejar la misión
quest-play = Ir a la historia
quest-days-too = { $days ->
        [one] El episodio necesita además 1 día más con algo hecho.
       *[other] El episodio necesita además { $days } días más con algo hecho.
    }
quest-ticks = { $count ->
        [one] Haz una tarea
       *[other] Haz { $count } tareas o hábitos
    }
quest-training = { $count ->
        [one] Haz 1 tarea de { $attribute }
       *[other] Haz { $count } tareas de { $attribute }
    }
quest-hard = { $count ->
        [one] Haz 1 tarea difícil
       *[other] Haz { $count } tareas difíciles
    }
quest-streak = { $count ->
        [one] Mantén un hábito un día
       *[other] Mantén un hábito { $count } días seguidos
    }
quest-days = { $count ->
        [one] Haz algo 1 día
       *[other] Haz algo en { $count } días
    }
quest-focus = { $count ->
        [one] Concéntrate 1 minuto
       *[other] Concéntrate { $count } minutos
    }
quest-oldest = Termina la tarea que más ha esperado
