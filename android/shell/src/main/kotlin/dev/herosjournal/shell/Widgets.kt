package dev.herosjournal.shell

import android.appwidget.AppWidgetManager
import android.content.Context
import android.os.Bundle
import android.widget.RemoteViews
import org.json.JSONArray
import org.json.JSONObject

/** Draws every widget that is on the home screen. */
class Widgets(
    private val context: Context,
) {
    fun show() {
        // Some devices have no home screen that takes widgets.
        val manager = AppWidgetManager.getInstance(context) ?: return
        val placed = WidgetKind.entries.flatMap { kind -> manager.getAppWidgetIds(kind.provider(context)).map { kind to it } }
        if (placed.isEmpty()) return
        val pins = WidgetPins(context)
        val asked = placed.map { (kind, id) -> JSONObject().put("kind", kind.key).put("pin", pins[id]) }
        val answer = Core.ask(context, "widgets", "placed" to JSONArray(asked))
        for ((widget, view) in placed.zip(answer.getJSONArray("views").objects())) {
            val (kind, id) = widget
            manager.updateAppWidget(id, draw(kind, id, view, manager.getAppWidgetOptions(id)))
        }
        Alarms(context).armRedrawing(answer.longOrNull("redraw_at"))
    }

    private fun draw(
        kind: WidgetKind,
        id: Int,
        view: JSONObject,
        options: Bundle,
    ): RemoteViews {
        val forBothHeights = { one: (Int) -> RemoteViews ->
            val heights = listOf(AppWidgetManager.OPTION_APPWIDGET_MIN_HEIGHT, AppWidgetManager.OPTION_APPWIDGET_MAX_HEIGHT)
            val (landscape, portrait) = heights.map { one(options.getInt(it, USUAL_HEIGHT_DP)) }
            RemoteViews(landscape, portrait)
        }
        if (view.has("notice")) return notice(id, view)
        return when (kind) {
            WidgetKind.Today -> forBothHeights { TodayWidget(context).draw(view, it) }
            WidgetKind.OneList -> forBothHeights { ListWidget(context).draw(view, it) }
            WidgetKind.Habit -> forBothHeights { HabitWidget(context).draw(view, it) }
            WidgetKind.Camp -> CampWidget(context).draw(view)
        }
    }

    /** What a widget says when it has nothing to show. */
    private fun notice(
        id: Int,
        view: JSONObject,
    ): RemoteViews =
        RemoteViews(context.packageName, R.layout.widget_notice).apply {
            setTextViewText(R.id.hint, view.getString("notice"))
            val tap = if (view.optBoolean("must_choose")) WidgetSetupActivity.open(context, id) else Host.openApp(context)
            setOnClickPendingIntent(android.R.id.background, tap)
        }

    private companion object {
        const val USUAL_HEIGHT_DP = 290
    }
}
