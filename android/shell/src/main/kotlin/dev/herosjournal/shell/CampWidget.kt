package dev.herosjournal.shell

import android.content.Context
import android.widget.RemoteViews
import org.json.JSONObject

/** The camp's picture, with the hero's level and what is left to do. */
class CampWidget(
    private val context: Context,
) {
    fun draw(view: JSONObject): RemoteViews =
        RemoteViews(context.packageName, R.layout.widget_camp).apply {
            setOnClickPendingIntent(android.R.id.background, Host.openLink(context, view.getString("link")))
            setImageViewBitmap(R.id.camp, WidgetParts(context).picture(view.getString("picture"), times = 3))
            setContentDescription(R.id.camp, view.getString("label"))
            setTextViewText(R.id.rank, view.getString("rank"))
        }
}
