package dev.herosjournal.shell

import android.content.ComponentName
import android.content.Context
import android.content.SharedPreferences
import org.json.JSONObject

/** The kinds of widget. Rust knows them by `key`, and Android by their receivers. */
enum class WidgetKind(
    val key: String,
    private val receiver: String,
) {
    Today("today", "WidgetReceiver"),
    OneList("list", "ListWidgetReceiver"),
    Habit("habit", "HabitWidgetReceiver"),
    Camp("camp", "CampWidgetReceiver"),
    ;

    fun provider(context: Context): ComponentName = ComponentName(context, "dev.herosjournal.shell.$receiver")
}

/** Which list or habit each widget shows. Only Rust reads what a pin says. */
class WidgetPins(
    context: Context,
) {
    private val stored: SharedPreferences = context.getSharedPreferences("widgets", Context.MODE_PRIVATE)

    operator fun get(id: Int): JSONObject? = stored.getString("$id", null)?.let(::JSONObject)

    operator fun set(
        id: Int,
        pin: JSONObject?,
    ) {
        stored.edit().putString("$id", pin?.toString()).commit()
    }
}
