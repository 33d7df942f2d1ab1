### Model-translated from English. No native speaker has reviewed it.

## Repeats in words

weekday-name-1 = lunes
weekday-name-2 = martes
weekday-name-3 = miércoles
weekday-name-4 = jueves
weekday-name-5 = viernes
weekday-name-6 = sábado
weekday-name-7 = domingo
month-name-1 = enero
month-name-2 = febrero
month-name-3 = marzo
month-name-4 = abril
month-name-5 = mayo
month-name-6 = junio
month-name-7 = julio
month-name-8 = agosto
month-name-9 = septiembre
month-name-10 = octubre
month-name-11 = noviembre
month-name-12 = diciembre
length-minute =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
length-hour =
    { $count ->
        [one] 1 hora
       *[other] { $count } horas
    }
length-day =
    { $count ->
        [one] 1 día
       *[other] { $count } días
    }
length-week =
    { $count ->
        [one] 1 semana
       *[other] { $count } semanas
    }
length-month =
    { $count ->
        [one] 1 mes
       *[other] { $count } meses
    }
length-year =
    { $count ->
        [one] 1 año
       *[other] { $count } años
    }
ordinal = { $number }.º
ordinal-last = último
ordinal-from-end = { $place } (desde el final)
repeat-every-one =
    { $unit ->
       *[day] Cada día
        [week] Cada semana
        [month] Cada mes
        [year] Cada año
    }
repeat-every = Cada { $length }
repeat-every-named = Cada { $days }
repeat-weekdays = De lunes a viernes
repeat-on = { $repeat }: { $days }
repeat-placed-weekday = el { $place } { $weekday }
repeat-on-month-days = { $repeat }, el { $places } día
repeat-on-year-days = { $repeat }, el { $places } día del año
repeat-in-weeks = { $repeat }, la semana que va en { $places } lugar
repeat-in-months = { $repeat }, en { $months }
repeat-positions = { $repeat }, pero solo el { $places } de esos días
repeat-times =
    { $count ->
        [1] Una vez
       *[other] { $count } veces
    } { $unit ->
       *[week] por semana
        [month] al mes
    }
repeat-after-done = { $length } después de hacerla
repeat-until = { $repeat }, hasta el { $day }
repeat-count =
    { $count ->
        [one] { $repeat }, una sola vez
       *[other] { $repeat }, { $count } veces en total
    }
unit-times = veces

## Refusals

error-repeat = «{ $typed }» no se entiende como repetición: escribe en inglés daily, weekdays, weekly, monthly, yearly o una frase como «3 times a week», o usa una regla como FREQ=DAILY;INTERVAL=2.
error-repeat-within-a-day = Eso se repite dentro de un mismo día, y las repeticiones van por días enteros: usa varias alarmas o una meta diaria.
error-repeat-no-such-date = Esa repetición nunca ocurre, porque { $month } no tiene día { $day }.
error-repeat-never = Esa repetición nunca ocurre: no encaja ninguna fecha entre su inicio y su fin.
error-repeat-ended = Esa repetición no vuelve a ocurrir, porque termina el { $last }.
error-repeat-range = Esa repetición usa el número { $count }, y solo admite de 1 a { $limit }.
error-rule-unknown = No se puede leer la regla de repetición, porque «{ $part }» no existe en RFC 5545.
error-rule-value = No se puede leer la regla de repetición, porque «{ $part }» tiene un valor que RFC 5545 no admite.
error-rule-twice = No se puede leer la regla de repetición, porque tiene { $part } dos veces.
error-rule-frequency = No se puede leer la regla de repetición, porque le falta FREQ.
error-rule-two-ends = La regla de repetición tiene COUNT y UNTIL a la vez: quita uno.
error-rule-misplaced = No se puede leer la regla de repetición, porque RFC 5545 no admite ese { $part } junto a las demás partes.
error-timed-tally = Un contador nunca vence, así que no puede tener fecha, repetición ni alarma.
error-target-without-habit = Solo un hábito puede tener meta diaria, y esta repetición crea una tarea.
error-amount = «{ $typed }» no es una cantidad: escribe un número de hasta un millón, como 8 o 2.5.
error-long-unit = La unidad es demasiado larga: tiene { $length } caracteres y el límite es { $limit }.
error-long-step = Un paso es demasiado largo: tiene { $length } caracteres y el límite es { $limit }.
error-many-steps = Son { $length } pasos y el límite es { $limit }.
error-long-tag = Una etiqueta es demasiado larga: tiene { $length } caracteres y el límite es { $limit }.
error-many-tags = Son { $length } etiquetas y el límite por tarea es { $limit }.
error-many-lines = Son { $length } líneas y el límite es { $limit } a la vez.
error-in-line = «{ $line }»: { $cause }
error-on-or-off = «{ $typed }» no es ni on ni off.
error-no-target = «{ $title }» no tiene meta diaria, así que no admite cantidades.
error-no-step = La lista de «{ $title }» no tiene paso { $line }.
error-archived = «{ $title }» se archivó: hay que desarchivar antes de marcar.
error-ended = «{ $title }» terminó el { $last }, así que no se puede marcar después.
error-not-a-tally = «{ $title }» no es un contador, así que no admite restas.
error-not-a-habit = «{ $title }» no es un hábito, así que no tiene calendario que corregir.
error-postpone-kind = «{ $title }» no es una tarea, así que no tiene fecha que mover: si es un hábito, puedes omitirlo.
error-done-already = «{ $title }» ya se hizo.
error-no-such-time =
    { $count ->
        [0] «{ $title }» no tiene alarma.
       *[other] «{ $title }» no tiene alarma con la hora { $time }, solo: { $times }.
    }
error-not-due = «{ $title }» no toca hoy, así que no hay nada que omitir.
error-day-too-new = El { $day } no fue hace más de siete días, así que basta con marcarlo o desmarcarlo.
error-note-to-come = El { $day } no ha llegado, así que aún no tiene nota.
error-boss-frozen = El jefe está congelado mientras estás en pausa: reanuda para golpearlo.
error-priority = «{ $typed }» no es una prioridad: indica un número del 1, la más alta, al 4.
error-reminder = «{ $typed }» no es un recordatorio como «30 minutes before», «1 day before», «in 2 hours» o 2027-03-01T09:00.
error-many-reminders = Son { $length } recordatorios, y el límite para una tarea es { $limit }.
error-early-reminder = Un recordatorio puede llegar como mucho un año antes de la fecha.
error-reminder-without-date = Un recordatorio anterior a la fecha necesita una fecha: ponle una a la tarea, o elige fecha y hora para el recordatorio.
error-start-after-due = La fecha de inicio, { $start }, es posterior a la fecha límite, { $due }: cambia una de las dos.
error-event-without-date = Un evento necesita una fecha, y solo puede repetirse en días fijos.
error-limit-without-habit = Un límite es para un hábito que se repite en días fijos y no tiene meta diaria.
error-unknown-list = Esa lista ya no existe.
error-many-lists = Ya hay { $limit } listas, que es el límite: elimina una primero.
error-list-name-taken = Ya hay una lista llamada «{ $name }».
error-own-subtask = «{ $title }» no puede ir debajo de sí misma ni de una de sus subtareas.
error-is-an-event = «{ $title }» es un evento: pasa solo, así que no hay nada que marcar ni saltar.
error-limit-on-a-past-day = «{ $title }» es un límite, así que solo se puede contar para hoy.

## Rows

row-in-a-row =
    { $count ->
        [one] 1 vez
       *[other] { $count } seguidas
    }
row-skipped = Omitido
row-days-since =
    { $days ->
        [one] 1 día sin recaer
       *[other] { $days } días sin recaer
    }
row-limit =
    { $over ->
        [true] { $count } hoy, más del límite de { $limit }
       *[false] { $count } de un máximo de { $limit }
    }
reminder-before = { $length } antes
reminder-when-due = A su hora
row-quota =
    { $unit ->
       *[week] { $ticks } de { $needed } esta semana
        [month] { $ticks } de { $needed } este mes
    }
row-taps =
    { $minuses ->
        [0] +{ $pluses } hoy
       *[other]
            { $pluses ->
                [0] −{ $minuses } hoy
               *[other] +{ $pluses } −{ $minuses } hoy
            }
    }
tally-counted = Anotado. Solo las tres primeras de cada día dan premio.
edit-flag = Prioridad
streak-of-ticks = racha de { $count }
row-next = Próxima: { $day }
row-due-at = hora límite: { $time }
row-steps = Pasos hechos: { $done } de { $total }
row-checklist = Pasos de { $title }
row-again = { $title } otra vez
row-progress = { $title }: { $progress }
row-next-date =
    { $open ->
        [true] { $title }: marcada. La del { $day } sigue pendiente.
       *[false] { $title }: marcada. La próxima es el { $day }.
    }
row-catch-up = Saltar a la próxima fecha futura
row-catch-up-of = Saltar a la próxima fecha futura: { $title }
row-skip = Omitir
row-was-skipped =
    { $whole ->
        [true] Se omitió «{ $title }» por el resto de su semana o mes
       *[false] Se omitió «{ $title }»
    }
row-postponed = Nueva fecha de «{ $title }»: { $day }
tally-plus = Sumar uno: { $title }
tally-minus = Restar uno: { $title }
tally-lost = { $title }: −{ $damage } de vida
list-tomorrow = Mañana, { $date }
list-untagged = Sin etiqueta

## The add bar

add-understood = Entendido
add-chip = Quitar: { $meaning }
add-lines-waiting =
    { $count ->
        [one] Queda 1 línea más.
       *[other] Quedan { $count } líneas más.
    }
add-answer-first = Elige primero qué hacer con «{ $words }».
add-keep-in-title = Dejarlo en el título
add-unread = No se entiende «{ $words }». Escríbelo de otra forma, o:
add-question = ¿Qué significa «{ $words }»?
add-swap-kind =
    { $kind ->
        [habit] Hábito. Convertir en tarea que espera
       *[task] Tarea. Convertir en hábito
    }
add-alarm = Alarma: { $times }
add-times-a-day = { $repeat }, { $count } veces al día
add-many =
    { $count ->
        [one] Se añadió 1 tarea
       *[other] Se añadieron { $count } tareas
    }{ $undated ->
        [0] { "" }
       *[other] , { $undated } en «Algún día»
    }

## Finding and selecting

find-open = Buscar, filtrar y seleccionar
find-title = Búsqueda
find-placeholder = Buscar
find-field = Buscar en títulos y comentarios
find-close = Cerrar la búsqueda
find-filters = Filtros
find-overdue = Atrasadas
find-hides =
    { $count ->
        [one] Esto oculta 1 cosa que quitará vida esta noche.
       *[other] Esto oculta { $count } cosas que quitarán vida esta noche.
    }
find-show-all = Ver todo
find-count =
    { $count ->
        [0] Sin resultados. Prueba con menos palabras o filtros.
        [one] 1 resultado
       *[other] { $count } resultados
    }
find-closed = Terminadas y archivadas
find-finished = Terminada el { $day }
find-more = Estas son las últimas { $most }. Añade una palabra para encontrar otras más antiguas.
find-add-again = Volver a añadir
find-deed = { $deed }: { $title }
select-begin = Seleccionar
select-all = Seleccionar todo
select-end = Dejar de seleccionar
select-row = Seleccionar { $title }
select-count = Selección: { $count }
select-hint = Toca primero alguna fila.
select-move = Mover
select-tag = Etiquetar
select-next-week = Próx. semana
select-move-title =
    { $count ->
        [0] Nada que mover
        [one] Mover 1 tarea
       *[other] Mover { $count } tareas
    }
select-unmovable =
    { $count ->
        [one] 1 se queda donde está, porque solo las tareas pendientes tienen fecha que mover.
       *[other] { $count } se quedan donde están, porque solo las tareas pendientes tienen fecha que mover.
    }
select-moved =
    { $count ->
        [one] Nueva fecha de 1 tarea: { $day }
       *[other] Nueva fecha de { $count } tareas: { $day }
    }
select-kept-dates =
    { $count ->
        [one] 1 repetición o evento conserva su fecha
       *[other] { $count } repeticiones o eventos conservan su fecha
    }
select-silenced =
    { $count ->
        [one] 1 ya no suena, porque no tiene fecha
       *[other] { $count } ya no suenan, porque no tienen fecha
    }
select-deleted =
    { $count ->
        [one] Se eliminó 1
       *[other] Se eliminaron { $count }
    }
select-tag-title = Etiquetar selección ({ $count })
select-new-tag = Nueva etiqueta
select-tagged =
    { $added ->
        [0] Se guardaron las etiquetas de { $count }
       *[other]
            { $count ->
                [one] Se etiquetó 1 con { $tags }
               *[other] Se etiquetaron { $count } con { $tags }
            }
    }

## The edit sheet

done = Listo
edit-remove = Quitar { $name }
edit-kind-tally = Contador
edit-kind-event = Evento
priority-number = Prioridad { $number }
edit-tally-hint = Un contador anota cuántas veces haces algo: toca + o − cada vez. Nunca vence. Los primeros { $taps } toques en + de cada día dan premio.
edit-next-due = Próxima vez
edit-first-due = Primera vez
edit-due-time = Hora límite
edit-due-time-add = Añadir hora límite
edit-filed-for = Se guardó en «Próximas»: { $day }
edit-history = Historial
edit-skip =
    { $kind ->
        [habit] Omitir hoy
       *[task] Omitir esta
    }
edit-archive = Archivar
edit-archived = Se archivó «{ $title }». Su historial está en el Diario.
alarms-undated =
    { $kind ->
        [tally] Un contador nunca vence, así que al guardar se quitan las alarmas.
       *[other] «Algún día» no tiene fecha en la que sonar, así que al guardar se quitan las alarmas.
    }
ticks-skipped = Omitido hoy
ticks-unskip = No omitir
ticks-untap = Deshacer el último
ticks-so-far = Hoy llevas
ticks-of-target = de { $amount } { $unit }
target-add = Añadir meta diaria
target-name = Meta diaria
target-unit = Unidad
target-unit-placeholder = vasos, páginas…
target-hint = Cada marca suma { $step }. Recibes el premio al llegar a la meta.
step-name = Paso { $place }
step-done = { $name } hecho
step-add =
    { $count ->
        [0] Añadir lista de pasos
       *[other] Añadir un paso
    }
tags-name = Etiquetas
tags-placeholder = Etiquetas, como casa, compras
forecast-gentle = En el modo suave, esto no quita vida
forecast-paused = No pierdes vida mientras estás en pausa
forecast-forgiven = Se importó ya atrasada, así que no quita vida hasta que le pongas otra fecha
forecast-imported = Si fallas, quita { $damage } de vida, pero no en la primera semana tras importarla
forecast-minus = Cada toque en − quita { $damage } de vida
forecast-short =
    { $unit ->
       *[week] Quita { $damage } de vida si no lo haces suficientes veces en la semana
        [month] Quita { $damage } de vida si no lo haces suficientes veces en el mes
    }

## Setting a repeat

repeat-title = Repetición
repeat-none = No se repite
repeat-row = Repetición: { $rule }
repeat-next = Próximas: { $dates }
repeat-any-days = Los días que tú elijas
repeat-way-never = Nunca
repeat-way-daily = Diaria
repeat-way-weekly = Semanal
repeat-way-times = Flexible
repeat-way-monthly = Mensual
repeat-way-yearly = Anual
repeat-way-after-done = Tras hacerla
repeat-way-typed = Otra
repeat-interval-before = Cada
repeat-interval = Número de { $units }
repeat-how-often = Número de veces
repeat-times-in =
    { $count ->
        [one] vez por
       *[other] veces por
    }
repeat-how-long = Cuánto tiempo después
repeat-after-it-is-done = tras hacerla
repeat-unit = Unidad de tiempo
repeat-unit-day =
    { $count ->
        [one] día
       *[other] días
    }
repeat-unit-week =
    { $count ->
        [one] semana
       *[other] semanas
    }
repeat-unit-month =
    { $count ->
        [one] mes
       *[other] meses
    }
repeat-unit-year =
    { $count ->
        [one] año
       *[other] años
    }
repeat-weekdays-name = Días de la semana
repeat-by-date = Por fecha
repeat-by-weekday = Por día de semana
repeat-on-the = El
repeat-of-month = de
repeat-place = Cuál del mes
repeat-weekday = Día de la semana
repeat-month-day = Día del mes
repeat-month = Mes
repeat-rule = En inglés, o como regla de calendario
repeat-rule-placeholder = every 1st and 15th
repeat-rule-hint = También sirve cualquier regla RFC 5545 de días enteros, como FREQ=MONTHLY;BYDAY=2TU.
repeat-ends = Termina
repeat-end-never = Sin fin
repeat-end-date = En una fecha
repeat-end-on = El { $day }
repeat-end-count = Tras X veces
repeat-end-after = Tras
repeat-in-all = Número total de veces
repeat-stays = Se queda hasta marcarla
repeat-kind =
    { $kind ->
        [habit] Es un hábito: acumula una racha, y si fallas un día no queda pendiente.
       *[other] Es una tarea: espera en Hoy hasta que la marques.
    }
error-count = «{ $typed }» no es un número entero, como 3.
error-no-weekday = Elige al menos un día de la semana.
error-no-rule = Escribe una regla o elige otra forma de repetir.

## Mercy

settings-pause = Pausa por vacaciones o enfermedad
settings-pause-hint = En pausa no pierdes vida y conservas tus rachas. Los jefes esperan. Las alarmas siguen sonando.
pause-notice = En pausa desde el { $day }. Nada hace daño, y las alarmas siguen sonando.
pause-resume = Reanudar
bosses-frozen = El combate espera hasta que termines tu pausa.
bosses-gentle = En el modo suave, el jefe no puede hacerte daño.
