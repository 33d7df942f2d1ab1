package dev.herosjournal.shell

import android.appwidget.AppWidgetManager
import android.content.ComponentName
import android.content.Context
import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.Paint
import android.util.Base64
import android.view.View
import android.widget.RemoteViews
import org.json.JSONObject

/** The hero's bars and today's list, on the home screen. */
class Widget(
    private val context: Context,
) {
    private val manager = AppWidgetManager.getInstance(context)

    /** With no account there is no view, and the hint shows alone. */
    fun show(
        view: JSONObject?,
        hint: String,
    ) {
        // Some devices have no home screen that takes widgets.
        for (id in manager?.getAppWidgetIds(ComponentName(context, WidgetReceiver::class.java)) ?: return) {
            val options = manager.getAppWidgetOptions(id)
            val (landscape, portrait) =
                listOf(AppWidgetManager.OPTION_APPWIDGET_MIN_HEIGHT, AppWidgetManager.OPTION_APPWIDGET_MAX_HEIGHT).map { height ->
                    draw(view, hint, room = ((options.getInt(height, USUAL_HEIGHT_DP) - HEADER_DP) / ROW_DP).coerceAtLeast(1))
                }
            manager.updateAppWidget(id, RemoteViews(landscape, portrait))
        }
    }

    /** Enlarged here, since the launcher would blur it. */
    private fun hero(png: String): Bitmap? {
        val bytes = Base64.decode(png, Base64.DEFAULT)
        return BitmapFactory.decodeByteArray(bytes, 0, bytes.size)?.let { Bitmap.createScaledBitmap(it, 6 * it.width, 6 * it.height, false) }
    }

    private fun draw(
        view: JSONObject?,
        hint: String,
        room: Int,
    ): RemoteViews {
        val widget = RemoteViews(context.packageName, R.layout.widget)
        val rows = view?.getJSONArray("rows")?.objects().orEmpty()
        widget.setOnClickPendingIntent(android.R.id.background, Host.openApp(context))
        widget.setViewVisibility(R.id.bars, if (view == null) View.GONE else View.VISIBLE)
        widget.setViewVisibility(R.id.purse, if (view == null) View.GONE else View.VISIBLE)
        widget.setViewVisibility(R.id.hint, if (rows.isEmpty()) View.VISIBLE else View.GONE)
        widget.setTextViewText(R.id.hint, view?.getString("hint") ?: hint)
        widget.setTextViewText(R.id.name, view?.getString("name") ?: context.getString(R.string.journal_name))
        widget.setTextViewText(R.id.rank, view?.getString("rank"))
        widget.setTextViewText(R.id.gold, view?.getString("gold"))
        widget.setContentDescription(R.id.gold, view?.getString("gold_label"))
        view?.getString("picture")?.let(::hero)?.let { widget.setImageViewBitmap(R.id.hero, it) }
        for ((ids, bar) in BARS.zip(view?.getJSONArray("bars")?.objects().orEmpty())) {
            widget.setProgressBar(ids.first, 1000, bar.getInt("per_mille"), false)
            widget.setTextViewText(ids.second, bar.getString("text"))
            widget.setContentDescription(ids.second, bar.getString("label"))
        }

        // What is done makes room for what is not.
        val open = rows.filterNot { it.getBoolean("done") }
        val kept = (open + (rows - open.toSet())).take(room)
        widget.removeAllViews(R.id.rows)
        rows.filter { it in kept }.forEach { widget.addView(R.id.rows, row(it)) }
        return widget
    }

    private fun row(row: JSONObject): RemoteViews {
        val isDone = row.getBoolean("done")
        val view = RemoteViews(context.packageName, R.layout.widget_row)
        view.setTextViewText(R.id.title, row.getString("title"))
        view.setInt(R.id.title, "setPaintFlags", Paint.ANTI_ALIAS_FLAG or if (isDone) Paint.STRIKE_THRU_TEXT_FLAG else 0)
        view.setTextViewText(R.id.detail, row.stringOrNull("detail"))
        view.setImageViewResource(R.id.ring, if (isDone) R.drawable.ring_done else R.drawable.ring)
        view.setContentDescription(R.id.row, row.getString("label"))
        // A tap only ever ticks. Unticking is for the app, which a done row opens.
        val tap = if (isDone) Host.openApp(context) else AnswerReceiver.intent(context, AnswerReceiver.WIDGET, row.getString("key"), "done")
        view.setOnClickPendingIntent(R.id.row, tap)
        return view
    }

    private companion object {
        const val USUAL_HEIGHT_DP = 290
        const val HEADER_DP = 108
        const val ROW_DP = 44
        val BARS = listOf(R.id.health_bar to R.id.health, R.id.mana_bar to R.id.mana, R.id.xp_bar to R.id.xp)
    }
}
