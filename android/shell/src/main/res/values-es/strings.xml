<?xml version="1.0" encoding="utf-8"?>
<!-- Model-translated. -->
<resources>
    <string name="journal_name">Hero’s Journal</string>
    <string name="widget_name">Hoy</string>
    <string name="widget_description">Las barras de tu héroe y la lista de hoy. Toca para marcar.</string>
    <string name="list_widget_name">Lista</string>
    <string name="list_widget_description">Una de tus listas. Toca para marcar.</string>
    <string name="habit_widget_name">Hábito</string>
    <string name="habit_widget_description">Las últimas semanas de un hábito. Toca su nombre para marcarlo.</string>
    <string name="camp_widget_name">Campamento</string>
    <string name="camp_widget_description">Tu campamento, de día y de noche.</string>
    <string name="add_a_task">Añadir una tarea</string>
    <string name="channel_alarms">Alarmas</string>
    <string name="channel_until_answered">Alarmas que suenan hasta que respondas</string>
    <string name="channel_reminders">Recordatorios</string>
    <string name="channel_problems">Problemas</string>
    <string name="problem_reconciling">Puede que tus alarmas no suenen</string>
    <string name="problem_backing_up">No se están haciendo copias de tu diario</string>
    <string name="problem_too_large">Android ha dejado de hacer copias de tu diario</string>
    <string name="too_large_body">Ocupa %1$s y Android guarda como mucho %2$s. Elige en los ajustes una carpeta para las copias.</string>
    <string name="problem_answering">No se pudo guardar</string>
    <string name="locked_title">Es la hora de una alarma</string>
    <string name="locked_body">El teléfono se reinició. Desbloquéalo para ver de qué se trata.</string>
</resources>
