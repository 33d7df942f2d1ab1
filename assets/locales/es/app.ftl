### Model-translated from English. No native speaker has reviewed it.

## Words of the game

attribute-strength = Fuerza
attribute-perception = Percepción
attribute-endurance = Aguante
attribute-constitution = Constitución
attribute-intelligence = Inteligencia
attribute-agility = Agilidad
attribute-luck = Suerte
difficulty-easy = Fácil
difficulty-medium = Media
difficulty-hard = Difícil
list-habits = Hábitos
list-tasks = Tareas
list-later = Próximas
list-someday = Algún día
list-tallies = Contadores
list-archived = Archivadas
list-finished = Terminadas
reward-xp = +{ $xp } XP
streak =
    { $days ->
        [one] racha de 1 día
       *[other] racha de { $days } días
    }
points-to-spend =
    { $count ->
        [one] 1 punto por asignar
       *[other] { $count } puntos por asignar
    }
points-owed =
    { $count ->
        [one] Debes 1 punto
       *[other] Debes { $count } puntos
    }
clock-doubted = Según el reloj de este dispositivo es { $clock }, pero tu diario ya llegó al { $day }. Revisa el reloj.
number-group = { $high } { $low }

## Alarms and notifications

alarm-at = alarma: { $time }
alarm-late = Hora prevista: { $time }
alarm-for = Del { $date }
alarm-place = { $place } de { $count }
alarm-action-done = Hecho
alarm-action-snooze = Posponer 10 min
alarm-action-snooze-hour = En 1 hora
alarm-action-snooze-evening = Esta tarde
alarm-action-snooze-tomorrow = Mañana
reminder-body = Recordatorio
alarm-action-open = Abrir
alarm-test-title = Alarma de prueba
alarm-test-body = Las alarmas funcionan en este dispositivo.
alarm-refresh-title = Abre Hero’s Journal para mantener tus alarmas
alarm-refresh-body = Es la hora de una alarma. Este teléfono solo guarda unas cuantas por adelantado; al abrir la app se programan las siguientes.
evening-midnight = medianoche
evening-title =
    { $faints ->
        [true] Tu héroe se desmayará al acabar el día ({ $when })
       *[false] Tu héroe puede perder { $damage } de vida al acabar el día ({ $when })
    }
evening-body =
    { $more ->
        [0] Por hacer: { $titles }
       *[other] Por hacer: { $titles } y { $more } más
    }
evening-missed-time = { $title }: se pasó una hora, y se puede omitir

## Refusals. Each is one sentence that names the cause.

error-no-account = Aún no hay ninguna cuenta: crea una con «heros-journal new NOMBRE».
error-unknown-account = Esa cuenta ya no existe.
error-name-taken = Ya hay una cuenta llamada «{ $name }».
error-empty-name = El nombre está vacío.
error-long-name = El nombre es demasiado largo: tiene { $length } caracteres y el límite es { $limit }.
error-email = «{ $typed }» no es una dirección de correo como nombre@example.com.
error-empty-title = El título está vacío.
error-long-title = El título es demasiado largo: tiene { $length } caracteres y el límite es { $limit }.
error-long-notes = Los comentarios son demasiado largos: tienen { $length } caracteres y el límite es { $limit }.
error-date = «{ $typed }» no es una fecha real escrita como año-mes-día, por ejemplo 2027-03-01.
error-time = «{ $typed }» no es una hora como 07:30.
error-difficulty = «{ $typed }» no es una dificultad: elige easy, medium o hard (en inglés).
error-attribute = «{ $typed }» no es un atributo: elige strength, perception, constitution o intelligence (en inglés).
error-untrainable = { $attribute } no se entrena con tareas: elige Fuerza, Percepción, Constitución o Inteligencia.
error-habit-without-start = Una repetición necesita una primera fecha, así que no puede quedar para «Algún día».
error-alarm-without-date = Una alarma necesita fecha, así que su tarea no puede quedar para «Algún día».
error-same-alarm = Hay dos alarmas a la misma hora ({ $time }): cambia o quita una.
error-many-alarms = Son { $length } alarmas y el límite por tarea es { $limit }.
error-id = «{ $typed }» no es un id de tarea, que es el número que muestra «status».
error-unknown-task = No hay ninguna tarea con el id { $id }.
error-day-to-come = El { $day } no ha llegado, así que aún no se puede marcar.
error-day-too-old = El { $day } fue hace más de siete días: «Lo hice» solo llega hasta el { $earliest }.
error-not-begun = «{ $title }» empieza el { $first }, así que no se puede marcar para el { $day }.
error-not-ticked = «{ $title }» no tiene marca el { $day }, así que no hay nada que deshacer.
error-no-free-points = No hay puntos por asignar hasta el próximo nivel.
error-nothing-to-refund = Hoy no se asignó ningún punto a { $attribute }.
error-now = «{ $typed }» no sirve para --now, que espera algo como 2027-03-01T07:00:00+01:00.
error-clock = El reloj indica { $time }, que no está entre los años 1900 y 9998.
error-zone = El valor de TZ es «{ $typed }», que no es una zona horaria como Europe/Berlin.
error-no-home = No hay carpeta personal donde guardar el diario: indica una carpeta con --data-dir.
error-no-window = Esta versión no tiene ventana: dale un comando (consulta --help).
error-output = No se pudo escribir la salida: { $detail }.

## The file

error-disk-full = El disco está lleno, así que no se pudo guardar nada en { $file }.
error-read-only = No se puede escribir en { $file }, porque el archivo o su carpeta son de solo lectura o de otra persona.
error-damaged = El diario { $file } está dañado ({ $detail }) y se ha dejado como estaba.
error-newer = El diario { $file } es de una versión más nueva de Hero’s Journal y se ha dejado como estaba: actualiza la app para abrirlo.
error-busy = Otro programa tiene bloqueado { $file }: vuelve a intentarlo cuando termine.
error-storage = No se pudo leer o escribir el diario { $file } ({ $detail }), así que no se cambió nada.
cause-not-a-folder = su carpeta es un archivo
cause-not-a-journal = es otro tipo de base de datos
cause-not-found = no existe ese archivo o carpeta
cause-no-permission = el sistema no lo permite
cause-read-only = el disco es de solo lectura
cause-no-room = el disco está lleno
cause-a-folder = es una carpeta
cause-file-in-path = una carpeta de su ruta es un archivo
cause-port-in-use = otro programa lo está usando
cause-connection-refused = allí no hay nada a la escucha
cause-unreachable = no se puede llegar desde esta red
cause-timed-out = la respuesta no llegó a tiempo

## The window

app-name = Hero’s Journal
tab-today = Hoy
tab-hero = Héroe
add = Añadir
save = Guardar
close = Cerrar
dismiss = Descartar
undo = Deshacer
carry-on = Continuar
failure-title = El diario no se abre
failure-retry = Reintentar
error-window = No se puede abrir la ventana ({ $detail }).
error-preview = La vista previa no puede usar el puerto { $port } ({ $detail }).
error-port = «{ $typed }» no es un puerto. Indica un número de 0 a 65535.
preview-no-token = A esta dirección le falta la clave de la vista previa. Abre la dirección completa que mostró al iniciarse por última vez.
preview-other-origin = La vista previa solo responde a su propia página, en 127.0.0.1.
preview-bad-name = El navegador envió un archivo con un nombre que no se puede usar: «{ $name }».
preview-no-folder = Un navegador no puede dar a la app una carpeta en la que escribir. Elige una en la ventana de la app.
preview-ended = La vista previa se ha detenido o está abierta en otra pestaña. Todo está guardado.
preview-reload = Recargar
error-worker = El diario dejó de responder: cierra la app y vuelve a abrirla.
error-page = La ventana envió algo que no se pudo leer ({ $detail }).
error-ringer = Las alarmas dejaron de funcionar: cierra la app y vuelve a abrirla.
error-shell = La app y el sistema no se entendieron ({ $detail }).
cause-no-display = no hay pantalla; los comandos de --help no la necesitan

## Numbers, dates and times

number-decimal-mark = { "," }
quoted = «{ $words }»
error-unclear = «{ $words }» se puede entender de varias formas: escribe { $readings }, o ponlo entre comillas rectas para dejarlo en el título.
error-unread = «{ $words }» parece una fecha, hora o repetición, pero no se entiende: escríbelo de otra forma, o ponlo entre comillas rectas para dejarlo en el título.
number-thousands =
    { $tenths ->
        [0] { $whole }k
       *[other] { $whole },{ $tenths }k
    }
number-millions =
    { $tenths ->
        [0] { $whole }M
       *[other] { $whole },{ $tenths }M
    }
number-billions =
    { $tenths ->
        [0] { $whole } mil M
       *[other] { $whole },{ $tenths } mil M
    }
day-yesterday = Ayer
day-today = Hoy
day-tomorrow = Mañana
date-day-first =
    { $year ->
        [same] { $day } { $month }
       *[other] { $day } { $month } { $year }
    }
date-month-first =
    { $year ->
        [same] { $day } { $month }
       *[other] { $day } { $month } { $year }
    }
date-month = { $month } { $year }
day-and-time = { $day }, { $time }
time-morning = { $hour }:{ $minute } a. m.
time-afternoon = { $hour }:{ $minute } p. m.
weekday-1 = lun
weekday-2 = mar
weekday-3 = mié
weekday-4 = jue
weekday-5 = vie
weekday-6 = sáb
weekday-7 = dom
month-1 = ene
month-2 = feb
month-3 = mar
month-4 = abr
month-5 = may
month-6 = jun
month-7 = jul
month-8 = ago
month-9 = sep
month-10 = oct
month-11 = nov
month-12 = dic

## First run and accounts

welcome-pitch = Hacer tareas fortalece a tu héroe. Lo que tocaba y no hiciste le quita vida a medianoche.
welcome-starters = Hábitos diarios para empezar
welcome-privacy = Tu diario se guarda en este dispositivo. No hay que iniciar sesión y nunca se envían correos.
welcome-begin = Empezar
starter-water = Beber un vaso de agua
starter-walk = Caminar 20 minutos
starter-read = Leer 10 páginas
starter-plan = Planear el día
account-name = Nombre de usuario
account-email = Correo (opcional)
account-list = Cuentas en este dispositivo
account-new = Nueva cuenta
account-save = Guardar nombre y correo
account-saved = Guardado.
account-delete = Eliminar esta cuenta
account-delete-title = ¿Eliminar a { $name }?
account-delete-warning = Este héroe de nivel { $level } desaparecerá, con todas sus tareas, hábitos y rachas. Solo podrás recuperarlo con una copia de seguridad o una exportación anteriores. Las demás cuentas no cambian.
account-delete-confirm = Eliminar para siempre
account-delete-cancel = Conservar la cuenta

## Settings

settings-title = Ajustes
settings-theme = Apariencia
theme-system = Sistema
theme-light = Clara
theme-dark = Oscura
settings-text-size = Tamaño del texto
settings-language = Idioma
language-en = English
language-de = Deutsch
language-es = Español
settings-language-hint = El alemán y el español los ha traducido un modelo de IA, sin revisión de hablantes nativos. Las historias están en inglés, y la barra de añadir solo entiende fechas en inglés.
settings-day-start = Inicio del día
settings-day-start-hint = A esta hora se reinician los hábitos y lo que no hiciste quita vida. Si trasnochas, retrásala.
deleted-title = Eliminado hace poco
deleted-none = No se ha eliminado nada.
deleted-restore = Restaurar
deleted-restore-label = Restaurar { $title }

## Setting alarms

alarm-name =
    { $count ->
        [one] Alarma
       *[other] Alarma { $place }
    }
alarm-add =
    { $count ->
        [0] Añadir alarma
       *[other] Añadir otra alarma
    }
alarm-until-answered = Sonar hasta que responda
alarm-problem-title = No se pudo guardar
alarms-need-ticks = Con { $count } alarmas, marca este hábito { $count } veces al día. Recibes el premio al completarlas todas.
ticks-none = Hoy aún sin marcar
ticks-made = Marcado: { $times }
ticks-partly = Marcado. Ese día está hecho en parte.
time-state =
    { $state ->
        [done] { $time } hecho
        [skipped] { $time } omitido
        [missed] { $time } perdido
       *[open] { $time } pendiente
    }
time-skip = Saltar { $time }
time-tick-short =
    { $state ->
        [missed] Lo hice
       *[other] Marcar
    }
time-tick =
    { $state ->
        [missed] Lo hice a las { $time }
       *[other] Marcar { $time }
    }
ticks-tick = Marcar
ticks-undo = Desmarcar
row-may-not-ring = Quizá no suene
alarms-title = Alarmas
alarms-next = Próxima alarma
alarms-next-is = { $when }: { $title }
alarms-next-for = { $alarm }, para { $name }
alarms-next-none = No hay ninguna. Abre una tarea para añadirla.
alarms-allowed = Permisos de este dispositivo
alarms-notifications = Notificaciones
alarms-on-time =
    { $system ->
        [ios] Notificaciones urgentes
       *[android] Alarmas exactas
    }
allowed = Con permiso
allowed-not = Sin permiso
allowed-no-service = No disponibles: la app muestra un aviso
alarms-note =
    { $system ->
        [ios] En modo silencio las alarmas solo vibran: desactívalo si una tiene que despertarte. «Sonar hasta que responda» la repite cada diez minutos, durante tres horas como máximo.
        [android] Las alarmas usan el volumen de alarma. Si fuerzas la detención de la app en los ajustes del sistema, no sonarán hasta que vuelvas a abrirla.
       *[other] En la versión de escritorio, las alarmas suenan mientras la app está en marcha, aunque su ventana esté oculta.
    }
alarms-test = Probar una alarma
alarms-test-set = La alarma de prueba sonará en cinco segundos.
alarms-evening = Recordatorio nocturno
alarms-evening-at = Hora del aviso
alarms-evening-hint = Te recuerda lo pendiente que quitará vida esta noche. Si no hay nada, no suena.
obstacle-notifications = Las alarmas no pueden sonar, porque las notificaciones no están permitidas.
obstacle-notifications-mend = Permitir notificaciones
obstacle-exact = Las alarmas pueden sonar tarde, porque las alarmas exactas no están permitidas.
obstacle-exact-mend = Permitir alarmas exactas
obstacle-time-sensitive = Un modo de concentración silenciará las alarmas, porque las notificaciones urgentes están desactivadas.
obstacle-time-sensitive-mend = Abrir Ajustes

## Links, and text from other apps

link-unknown = La app no conoce el enlace «{ $link }».
link-too-long = El texto del enlace tiene más de { $most } caracteres.
link-in-the-add-bar = El texto del enlace espera en la barra de añadir.
link-finish-first = Primero termina o cierra esto.
shared-heading = Nueva tarea
shared-title = Título
shared-rest = Todo el texto va a sus comentarios.
shared-nothing = No hay texto con el que crear una tarea.
shared-added = «{ $title }» añadida a { $page }

## The widgets

widget-no-account = Abre la app para crear tu héroe.
widget-empty = No hay nada para hoy.
widget-list-empty = Aquí no hay nada pendiente.
widget-gone = Toca para elegir qué muestra este widget.
widget-no-habit = Primero añade un hábito en la app.
widget-choose-list = ¿Qué lista?
widget-choose-habit = ¿Qué hábito?
widget-week =
    { $count ->
        [one] Semana del { $day }: hecho 1 día
       *[other] Semana del { $day }: hecho { $count } días
    }
widget-rank =
    { $left ->
        [0] Nivel { $level } · todo hecho
        [one] Nivel { $level } · falta 1
       *[other] Nivel { $level } · faltan { $left }
    }
widget-row =
    { $done ->
        [true] { $title }, hecho
       *[false] Marcar { $title }
    }

## Today

meter-health = Vida
meter-mana = Maná
meter-xp = XP
hero-rank = { $class }, nivel { $level }
hero-gold = { $gold } de oro
hero-open =
    { $mood ->
        [hurt] Tu héroe, malherido
       *[other] Tu héroe
    }
clock-consequence = Si el reloj está bien, el diario puede volver a esa fecha: lo que hiciste en los días posteriores contará para ese día. Antes se hace una copia, y puedes deshacerlo.
clock-trust = El reloj está bien: volver al { $clock }
clock-trusted = El diario ha vuelto al { $day }.
clock-nothing-to-undo = No hay ninguna copia de antes de volver a la fecha del reloj.
list-habits-done = { $done } de { $total }
list-habits-hint = Un hábito vuelve cada día. Cuantos más días seguidos lo hagas, más ganas. Escribe uno abajo.
list-tasks-left =
    { $left ->
        [0] Todo hecho
        [one] Falta 1
       *[other] Faltan { $left }
    }
list-tasks-hint = No hay nada para hoy. Escribe una tarea abajo.
list-folded = { $title }, { $count }
row-edit = Editar { $title }
row-reorder = Reordenar { $title }
row-move-up = Subir
row-move-down = Bajar
row-moved = Ahora en la posición { $place } de { $count }
news-gained = Ganaste { $xp } XP y { $gold } de oro
row-overdue = Atrasada · { $day }
row-has-comments = Tiene comentarios
bar-add = La barra de añadir
bar-search = La barra de búsqueda
bar-new-list = La barra para una lista nueva
add-placeholder = Añade tarea o hábito
add-as-habit = Añadir como hábito diario
add-with-details = Detalles…
add-done = Se añadió { $title }

## The edit sheet

edit-title = Editar
edit-title-new = Nueva tarea o hábito
edit-name = Título
edit-name-placeholder = ¿Qué hay que hacer?
edit-comments = Comentarios
edit-kind = Tipo
edit-kind-task = Tarea
edit-kind-habit = Hábito
edit-difficulty = Dificultad
edit-attribute = Atributo
edit-attribute-hint =
    { $chosen ->
        [true] Toca otra vez para quitarlo
       *[false] Opcional: qué mejora esta tarea
    }
edit-due = Para cuándo
edit-starts = Empieza
edit-pick-date = Fecha…
edit-other-date = { $date }, cambiar la fecha
edit-was-gone = Se había eliminado mientras tanto, así que se guarda como una entrada nueva.
calendar-day = { $weekday }, { $date }
calendar-month-back = Mes anterior
calendar-month-on = Mes siguiente
calendar-year-back = Año anterior
calendar-year-on = Año siguiente
edit-delete = Eliminar
edit-deleted = Se eliminó «{ $title }»
edit-discarded = Cambios descartados
edit-loses = Al guardar se quita: { $things }.
edit-loses-alarms = las alarmas
edit-loses-target = el objetivo
edit-loses-streak = la racha
edit-rings-next = Guardado. Próxima alarma: { $when }
edit-filed = Se guardó en «{ $list }»
forecast-reward =
    { $when ->
        [later] La próxima vez da { $xp } XP y { $gold } de oro
       *[now] Da { $xp } XP y { $gold } de oro
    }
forecast-cost = Si fallas, quita { $damage } de vida
forecast-not-tonight = Si fallas, quita { $damage } de vida, pero no esta noche
forecast-overdue = Atrasada: quita hasta { $damage } de vida por noche
forecast-never = Una tarea de «Algún día» nunca quita vida
forecast-finished = Ya está hecha, así que no quita vida

## The morning report

report-open = ¿Olvidaste marcar algo?
report-last-night = Anoche
report-while-away = En tu ausencia
report-last-week = Los últimos siete días
report-damage = Perdiste { $damage } de vida
report-unharmed = Ni un rasguño
report-health-now = Ahora tienes { $health } de { $max } de vida.
report-fainted =
    { $times ->
        [one] { $since ->
           *[nothing] Tu héroe se desmayó, perdió { $gold } de oro y despertó con media vida.
            [hurt] Tu héroe se desmayó, perdió { $gold } de oro y volvió a sufrir daño al despertar.
            [healed] Tu héroe se desmayó y perdió { $gold } de oro.
        }
       *[other] Tu héroe se desmayó { $times } veces y perdió { $gold } de oro.
    }
report-hint = ¿Lo hiciste y olvidaste marcarlo? Toca «Lo hice» y contará igual.
report-row-damage = −{ $damage } de vida
report-row-unharmed = Sin daño
report-streak-lost = Racha de { $days } perdida
report-did-it = Lo hice
report-did-it-on = Lo hice el
report-did-it-label = Lo hice: { $title }, { $day }

## The Hero page

hero-picture =
    { $mood ->
        [hurt] Tu héroe en una cumbre, malherido
       *[other] Tu héroe en una cumbre
    }
hero-next-level = { $xp } XP para el nivel { $level }
hero-last-level = El último nivel
hero-attributes = Atributos
hero-points-at = Más puntos en el nivel { $level }
hero-training = Entrenamiento de { $attribute }
hero-training-progress = { $percent } % del camino a { $next }
hero-raise = Subir { $attribute }
hero-point-spent = { $attribute } +1
hero-footnote = Para subir Fuerza, por ejemplo, abre una tarea y elige Fuerza. Al hacerla, entrenas ese atributo. El equipo también suma puntos.
effect-strength =
    { $points ->
        [0] Golpeas más fuerte a los jefes
       *[other] Golpeas un { $bonus } % más fuerte a los jefes
    }
effect-perception = { $chance } % de probabilidad de hallar equipo al hacer una tarea
effect-endurance =
    { $points ->
        [0] Cada punto suma 5 al maná máximo
       *[other] El maná máximo es { $mana }
    }
effect-constitution =
    { $points ->
        [0] Fallar un hábito duele menos
       *[other] Fallar un hábito duele un { $softened } % menos
    }
effect-intelligence =
    { $points ->
        [0] Cada punto suma un 1 % a la XP de los hábitos
       *[other] Los hábitos dan un { $points } % más de XP
    }
effect-agility =
    { $points ->
        [0] Los jefes te hacen menos daño
       *[other] Los jefes te hacen un { $dodged } % menos de daño
    }
effect-luck = El { $rare } % del equipo que hallas es raro o mejor
level-reached = ¡Nivel { $level }!
level-health =
    { $full ->
        [true] Vida al máximo: { $health }
       *[false] Tu vida máxima ahora es { $health }
    }
level-spend = Asignar puntos

## The hero's inventory

item-honey-bun = Bollo de miel
item-honey-bun-about = De la primera hornada de la señora Bramble en cien años.
item-oatcake = Galleta de avena
item-oatcake-about = Molida en el Viejo Molino, una cosa cada vez.
item-plum-tart = Tarta de ciruelas
item-plum-tart-about = El primer desayuno del castillo desde que se paró el reloj.
item-morning-bell = Campana del alba
item-morning-bell-about = Para despertar a una aldea. Suena cuando se le pide, no más tarde.
item-finished-book = Libro terminado
item-finished-book-about = Treinta y dos páginas; la última, cortita.
item-golden-watch = Reloj de oro
item-golden-watch-about = El del mismísimo rey Morrow. Ahora funciona.
prize-xp = +{ $amount } XP
prize-gold = +{ $amount } de oro
prize-health = +{ $amount } de vida
prize-item = { $item }, para la bolsa de tu héroe
error-not-owned = El héroe no tiene «{ $item }».
error-not-food = «{ $item }» no se come.
error-not-hungry = Tu vida está al máximo, así que «{ $item }» queda para después.
hero-bag = Bolsa
hero-ware =
    { $count ->
        [one] { $name }
       *[other] { $name } × { $count }
    }
hero-eat = Comer
hero-eat-named = Comer { $name }, que cura { $heals }
hero-ate = { $name }: +{ $health } de vida
list-and = { $others } y { $last }
list-or = { $others } o { $last }
