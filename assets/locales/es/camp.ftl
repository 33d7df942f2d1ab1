### Model-translated from English. No native speaker has reviewed it.

## The camp

camp-title = Campamento
camp-picture = { $count ->
        [one] Tu campamento, con 1 cosa
       *[other] Tu campamento, con { $count } cosas
    }
camp-share = Compartir una imagen del campamento
camp-section-build = Construir
camp-section-things = Cosas
camp-section-companion = Compañero
camp-materials = { $count ->
        [one] 1 material
       *[other] { $count } materiales
    }
camp-buildings = Construcciones
camp-build = Construir
camp-build-named = Construir { $name }, { $price } de oro
camp-begun = Empezó la obra: { $name }
camp-bought = Ya está en tu campamento: { $name }
camp-after = Viene después de: { $name }
camp-days-to-build = Tarda { $days } días con algo hecho
camp-days-left = { $days ->
        [one] Falta 1 día con algo hecho
       *[other] Faltan { $days } días con algo hecho
    }
camp-shop = En venta
camp-shop-all = Mostrar las { $count }
camp-shop-next = { $days ->
        [one] Llegará algo nuevo tras 1 día más con algo hecho.
       *[other] Llegará algo nuevo tras { $days } días más con algo hecho.
    }
camp-arrange-hint = Arrastra una cosa para moverla, o la hierba para mirar alrededor.
camp-move-left = Mover a la izquierda
camp-move-right = Mover a la derecha
camp-move-back = Mover hacia atrás
camp-move-forward = Mover hacia delante
camp-put-away = Guardar la cosa
camp-put-out = Colocar: { $name }
camp-out = En el campamento
camp-stored = Guardadas
camp-plants = Plantas
camp-plants-hint = Cada hábito puede tener una planta, que crece con la fuerza del hábito.
camp-plant = Planta de «{ $title }»
camp-pennant = Banderín de «{ $name }»
camp-error-not-offered = { $thing } no está disponible ahora.
camp-error-materials = Hacen falta { $needed } materiales y tienes { $materials }. Las excursiones, las revanchas y el equipo repetido dan más.
camp-error-still-building = Termina antes esta construcción: { $thing }.
camp-error-not-there = Eso no está en tu campamento.
camp-error-full = En el campamento caben { $limit } cosas. Guarda una primero.
camp-error-no-duplicates = No tienes equipo repetido.
camp-error-cannot-improve = { $item } no se puede mejorar.
camp-error-no-egg = No hay ningún huevo listo para abrirse.
camp-error-no-companion = No puedes elegir ese compañero.
camp-error-no-trip = Tu compañero no ha hecho esa excursión.

## The companion

companion-egg = Huevo
companion-egg-ready = El huevo se está abriendo
companion-egg-waits = { $ticks ->
        [one] Se abrirá cuando hagas 1 tarea más.
       *[other] Se abrirá cuando hagas { $ticks } tareas más.
    }
companion-next-egg = { $days ->
        [one] Se abrirá otro tras 1 día más con algo hecho.
       *[other] Se abrirá otro tras { $days } días más con algo hecho.
    }
companion-hatch-open = Abrir el huevo
companion-hatch-title = ¿Quién hay en el huevo?
companion-hatch = Que nazca
companion-about = Tu compañero crece los días en que haces algo, y trae cosas a casa. Lo que no hagas nunca le hace daño.
companion-name = Su nombre
companion-first-name = Pip
companion-rename = Cambiar el nombre
companion-trips = Excursiones
companion-has-news = { $name } ha vuelto de una excursión
companion-choose = Llevar
companion-choose-named = Llevar a { $name }
companion-sets-out = { $ticks ->
        [one] Saldrá cuando hagas 1 tarea más hoy.
       *[other] Saldrá cuando hagas { $ticks } tareas hoy.
    }
companion-away = { $ticks ->
        [one] De excursión. Vuelve tras 1 tarea más, o mañana.
       *[other] De excursión. Vuelve tras { $ticks } tareas más, o mañana.
    }
companion-home = Ya volvió de la excursión de hoy.
companion-grows = { $days ->
        [one] Crecerá tras 1 día más con algo hecho.
       *[other] Crecerá tras { $days } días más con algo hecho.
    }
companion-grown = Ya creció del todo.
species-fox = Zorro
species-cat = Gato
species-owl = Búho
species-frog = Rana
species-rabbit = Conejo
species-otter = Nutria
species-axolotl = Ajolote
species-dragon = Dragón
trip-title = Excursión { $number }
trip-found = Encontró:
trip-earlier = Excursión anterior
trip-later = Excursión siguiente

## Materials and ranks

materials-about = { $count ->
        [0] Para construir en el campamento y mejorar el equipo.
        [one] Tienes 1 pieza de equipo repetida.
       *[other] Tienes { $count } piezas de equipo repetidas.
    }
materials-salvage = Desmontar
materials-salvage-named = Desmontar lo repetido por { $count } materiales
materials-salvaged = Lo repetido se convirtió en { $count } materiales.
materials-improve = Mejorar: { $attribute } +1 por { $count } materiales
materials-improved = Mejorado: { $name }
bosses-materials = { $count ->
        [one] La revancha también da 1 material
       *[other] La revancha también da { $count } materiales
    }
ranks = Rangos
rank-of = { $name }: rango { $rank } de { $all }
rank-next-ticks = Con { $goal } tareas en esta clase: { $gift }
rank-next-points = { $goal ->
        [one] Con 1 punto: { $gift }
       *[other] Con { $goal } puntos: { $gift }
    }
news-rank = { $name }, rango { $rank }
news-in-the-camp = En el campamento
news-companion-back = De vuelta de la excursión
news-companion-grown = Ha crecido
journal-gained = Nuevo en el campamento: { $name }

## The focus timer, and sound

focus-title = Temporizador de concentración
focus-start = Concentrarse
focus-started = El temporizador corre para «{ $title }».
focus-card = Temporizador: { $title }
focus-over = Se acabó el tiempo
focus-length = Duración
focus-minutes = { $minutes } min
focus-hint = Suena al final, aunque cierres la aplicación. Parar antes no cuesta nada.
focus-strikes = Cada { $minutes } minutos hacen 1 de daño al jefe, hasta { $most } al día.
focus-done = { $minutes ->
        [one] Se acabó el tiempo. El minuto está en tu diario.
       *[other] Se acabó el tiempo. Los { $minutes } minutos están en tu diario.
    }
focus-tick = La tarea está hecha
focus-stop = Parar el temporizador
focus-dismiss = Quitar el temporizador
journal-focused = { $minutes } min de concentración: { $title }
event-focus = Tu concentración hace { $damage } de daño.
settings-effects = Efectos de sonido
settings-music = Música en los juegos
