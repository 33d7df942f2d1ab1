package dev.herosjournal.shell

import android.content.Context
import android.widget.RemoteViews
import org.json.JSONObject

/** One list, with a button that adds to it. */
class ListWidget(
    private val context: Context,
) {
    fun draw(
        view: JSONObject,
        heightDp: Int,
    ): RemoteViews {
        val (widget, open) = RemoteViews(context.packageName, R.layout.widget_list) to Host.openLink(context, view.getString("link"))
        widget.setOnClickPendingIntent(android.R.id.background, open)
        widget.setTextViewText(R.id.name, view.getString("name"))
        widget.setTextViewText(R.id.count, view.getString("count"))
        widget.setContentDescription(R.id.add, view.getString("add_label"))
        widget.setOnClickPendingIntent(R.id.add, Host.openLink(context, view.getString("add_link")))
        WidgetParts(context).fillRows(widget, view, heightDp - HEADER_DP, open)
        return widget
    }

    private companion object {
        const val HEADER_DP = 52
    }
}
