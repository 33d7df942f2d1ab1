package dev.herosjournal.shell

import android.content.Context
import android.widget.RemoteViews
import org.json.JSONObject

/** The hero's bars and today's list, on the home screen. */
class TodayWidget(
    private val context: Context,
) {
    fun draw(
        view: JSONObject,
        heightDp: Int,
    ): RemoteViews {
        val (widget, parts) = RemoteViews(context.packageName, R.layout.widget) to WidgetParts(context)
        widget.setOnClickPendingIntent(android.R.id.background, Host.openApp(context))
        widget.setTextViewText(R.id.name, view.getString("name"))
        widget.setTextViewText(R.id.rank, view.getString("rank"))
        widget.setTextViewText(R.id.gold, view.getString("gold"))
        widget.setContentDescription(R.id.gold, view.getString("gold_label"))
        widget.setImageViewBitmap(R.id.hero, parts.picture(view.getString("picture"), times = 6))
        for ((ids, bar) in BARS.zip(view.getJSONArray("bars").objects())) {
            widget.setProgressBar(ids.first, 1000, bar.getInt("per_mille"), false)
            widget.setTextViewText(ids.second, bar.getString("text"))
            widget.setContentDescription(ids.second, bar.getString("label"))
        }
        parts.fillRows(widget, view, heightDp - HEADER_DP, Host.openApp(context))
        return widget
    }

    private companion object {
        const val HEADER_DP = 108
        val BARS = listOf(R.id.health_bar to R.id.health, R.id.mana_bar to R.id.mana, R.id.xp_bar to R.id.xp)
    }
}
