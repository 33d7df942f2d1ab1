package dev.herosjournal.shell

import android.app.PendingIntent
import android.content.Context
import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.Paint
import android.util.Base64
import android.view.View
import android.widget.RemoteViews
import org.json.JSONObject

/** What several widgets have: rows and pictures. */
class WidgetParts(
    private val context: Context,
) {
    /** Enlarged here, since the launcher would blur it. */
    fun picture(
        png: String,
        times: Int,
    ): Bitmap? {
        val bytes = Base64.decode(png, Base64.DEFAULT)
        return BitmapFactory.decodeByteArray(bytes, 0, bytes.size)?.let { Bitmap.createScaledBitmap(it, times * it.width, times * it.height, false) }
    }

    /** As many as fit in this height, or the hint if there are none. */
    fun fillRows(
        widget: RemoteViews,
        view: JSONObject,
        heightDp: Int,
        open: PendingIntent,
    ) {
        val rows = view.getJSONArray("rows").objects()
        widget.setViewVisibility(R.id.hint, if (rows.isEmpty()) View.VISIBLE else View.GONE)
        widget.setTextViewText(R.id.hint, view.getString("hint"))
        // What is done makes room for what is not.
        val kept = rows.sortedBy { it.getBoolean("done") }.take((heightDp / ROW_DP).coerceAtLeast(1))
        widget.removeAllViews(R.id.rows)
        rows.filter { it in kept }.forEach { widget.addView(R.id.rows, row(it, open)) }
    }

    /** A tap only ever ticks. Unticking is for the app, which a row that cannot be ticked opens. */
    fun row(
        row: JSONObject,
        open: PendingIntent,
    ): RemoteViews {
        val (isDone, key) = row.getBoolean("done") to row.stringOrNull("key")
        val view = RemoteViews(context.packageName, R.layout.widget_row)
        view.setTextViewText(R.id.title, row.getString("title"))
        view.setInt(R.id.title, "setPaintFlags", Paint.ANTI_ALIAS_FLAG or if (isDone) Paint.STRIKE_THRU_TEXT_FLAG else 0)
        view.setTextViewText(R.id.detail, row.stringOrNull("detail"))
        val unticked = if (key == null) R.drawable.mark_off else R.drawable.ring
        view.setImageViewResource(R.id.ring, if (isDone) R.drawable.ring_done else unticked)
        view.setContentDescription(R.id.row, row.getString("label"))
        view.setOnClickPendingIntent(R.id.row, key?.let { AnswerReceiver.intent(context, AnswerReceiver.WIDGET, it, "done") } ?: open)
        return view
    }

    companion object {
        const val ROW_DP = 44
    }
}
