### Model-translated from English. No native speaker has reviewed it.

list-schedule = Horario
row-up-next = Siguiente
page-back = Atrás
overdue-move =
    { $count ->
        [one] Mover 1 atrasada
       *[other] Mover { $count } atrasadas
    }
calendar-open = Calendario
calendar-days = Días
calendar-month = Mes
calendar-week-back = Semana anterior
calendar-week-on = Semana siguiente
calendar-today = Hoy, { $date }
calendar-day-planned = { $date }: { $count } en la agenda
calendar-empty = No hay nada previsto. Escribe abajo una tarea para este día.
calendar-carry = Mover { $title } a otro día
lists-title = Listas
lists-one = Lista
lists-inbox = Bandeja de entrada
lists-open =
    { $count ->
        [one] 1 pendiente
       *[other] { $count } pendientes
    }
lists-progress = { $done } de { $total } tareas únicas hechas
lists-hint = Una lista reúne un proyecto o una rutina. Escribe un nombre abajo para crear una.
lists-empty = No hay nada pendiente. Lo que añadas abajo no tiene fecha salvo que escribas una, así que no hace daño a tu héroe.
lists-new = Nombre de una lista nueva
lists-add = Añadir la lista
lists-edit = Editar la lista
lists-name = Nombre
lists-colour = Color
lists-colour-name =
    { $colour ->
        [green] Verde
        [orange] Naranja
        [purple] Morado
        [red] Rojo
        [teal] Turquesa
        [yellow] Amarillo
        [pink] Rosa
       *[blue] Azul
    }
lists-deleted = Se eliminó «{ $name }». Sus tareas están en la bandeja de entrada.
lists-file = O mover a una lista
lists-filed =
    { $count ->
        [one] 1 movida a { $name }
       *[other] { $count } movidas a { $name }
    }
subtask-add = Añadir una subtarea
subtask-of = Parte de { $parent }
subtasks-still-open =
    { $count ->
        [one] Hecho. Aún queda 1 de sus subtareas.
       *[other] Hecho. Aún quedan { $count } de sus subtareas.
    }
subtask-indent = Anidar
subtask-outdent = Desanidar
subtask-moved-in = Ahora es una subtarea de «{ $parent }»
subtask-moved-out = «{ $title }» ya no es una subtarea
reminder-add = Añadir un recordatorio
reminder-hint = Un recordatorio es una notificación a la hora que quieras. Una alarma suena el día en que vence la tarea.
reminder-named = Recordatorio: { $when }
reminder-in-two-hours = Dentro de 2 horas
reminder-at-a-date = En una fecha y hora
reminder-date = Fecha del recordatorio: { $date }
reminder-time = Hora del recordatorio
reminder-has-passed = Guardado, pero la hora de su recordatorio ya pasó, así que no sonará.
edit-loses-reminders = sus recordatorios previos al vencimiento
snooze-title = Posponer
start-add = Añadir una fecha de inicio
start-name = Fecha de inicio
start-on = Empieza: { $day }
start-hint = La tarea queda oculta hasta este día.
priority-short = P{ $number }
event-date = Fecha
event-hint = Un evento aparece en su día y puede avisarte. No da premios y nunca hace daño.
add-make-task = Evento. Convertirlo en tarea
add-make-event = Tarea. Convertirla en evento
limit-switch = Como máximo
limit-hint = Si no te pasas, ganas el premio a medianoche. Usa 0 para contar los días desde que dejaste algo.
limit-chip = Como máximo { $limit }
limit-count = Contar uno: { $title }
limit-cost = Pasarte del límite cuesta { $damage } de salud
limit-slipped = { $count } hoy, así que los días empiezan de nuevo
limit-of =
    { $is_zero ->
        [true] veces hoy
       *[false] de un máximo de { $limit }
    }
limit-was-passed = Por encima del límite
report-later = Más tarde
report-all = Las { $count } tareas
report-capped = Podría haber sido peor: en Equilibrado pierdes como máximo un cuarto de tu salud total.
strictness-question = ¿Cómo de estricto debe ser el juego?
strictness-name =
    { $strictness ->
        [gentle] Suave
        [balanced] Equilibrado
       *[classic] Clásico
    }
strictness-hint =
    { $strictness ->
        [gentle] Nada cuesta salud. Sigues ganando premios y rachas.
        [balanced] Lo que no haces cuesta salud, pero como máximo un cuarto por noche. Los días de ausencia cuentan como una noche.
       *[classic] Todo lo que no haces cuesta salud, cada noche y sin límite.
    }
