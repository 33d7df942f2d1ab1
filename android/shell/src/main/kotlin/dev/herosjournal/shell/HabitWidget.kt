package dev.herosjournal.shell

import android.content.Context
import android.widget.RemoteViews
import org.json.JSONObject

/** One habit's row, and under it as many of its last weeks as fit. */
class HabitWidget(
    private val context: Context,
) {
    fun draw(
        view: JSONObject,
        heightDp: Int,
    ): RemoteViews {
        val (widget, open) = layout(R.layout.widget_habit) to Host.openLink(context, view.getString("link"))
        widget.setOnClickPendingIntent(android.R.id.background, open)
        listOf(R.id.rows, R.id.weekdays, R.id.weeks).forEach(widget::removeAllViews)
        widget.addView(R.id.rows, WidgetParts(context).row(view.getJSONObject("row"), open))
        for (name in view.getJSONArray("weekdays").strings()) {
            widget.addView(R.id.weekdays, layout(R.layout.widget_weekday).apply { setTextViewText(R.id.weekday, name) })
        }
        val room = ((heightDp - WidgetParts.ROW_DP - MARGINS_DP) / WEEK_DP).coerceAtLeast(1)
        val weeks = view.getJSONArray("weeks").objects()
        weeks.takeLast(room).forEach { widget.addView(R.id.weeks, week(it)) }
        return widget
    }

    private fun week(week: JSONObject): RemoteViews {
        val view = layout(R.layout.widget_week)
        view.setContentDescription(R.id.week, week.getString("label"))
        // A launcher may reuse the view, and its days with it.
        view.removeAllViews(R.id.week)
        for (mark in week.getJSONArray("marks").strings()) {
            view.addView(R.id.week, layout(R.layout.widget_day).apply { setImageViewResource(R.id.day, MARKS[mark] ?: R.drawable.mark_off) })
        }
        return view
    }

    private fun layout(id: Int): RemoteViews = RemoteViews(context.packageName, id)

    private companion object {
        const val MARGINS_DP = 28
        const val WEEK_DP = 24
        val MARKS =
            mapOf(
                "done" to R.drawable.ring_done,
                "open" to R.drawable.ring,
                "partly" to R.drawable.mark_partly,
                "missed" to R.drawable.mark_missed,
                "skipped" to R.drawable.mark_skipped,
                "paused" to R.drawable.mark_skipped,
            )
    }
}
