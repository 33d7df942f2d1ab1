package dev.herosjournal.shell

import android.app.AlertDialog
import android.app.PendingIntent
import android.appwidget.AppWidgetManager
import android.content.Context
import android.content.Intent
import android.os.Bundle
import org.json.JSONObject

/** Asks which list or habit a widget is to show. */
class WidgetSetupActivity : SmallWindowActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val id = intent.getIntExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, AppWidgetManager.INVALID_APPWIDGET_ID)
        val provider = AppWidgetManager.getInstance(this)?.getAppWidgetInfo(id)?.provider
        val kind = WidgetKind.entries.find { it.provider(this) == provider } ?: return finish()
        inBackground({ Core.ask(this, "widget_choices", "kind" to kind.key) }) { offer ->
            val choices = offer.getJSONArray("choices").objects()
            val names = choices.map { it.getString("name") }.toTypedArray()
            val builder = AlertDialog.Builder(this).setTitle(offer.getString("heading"))
            show(builder.setItems(names) { _, index -> choose(id, choices[index].getJSONObject("pin")) })
        }
    }

    /** Unless this is called, the launcher takes the new widget away again. */
    private fun choose(
        id: Int,
        pin: JSONObject,
    ) {
        val context = applicationContext
        setResult(RESULT_OK, Intent().putExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, id))
        Shell.worker.execute {
            WidgetPins(context)[id] = pin
            Shell.reconcile(context)
        }
    }

    companion object {
        fun open(
            context: Context,
            id: Int,
        ): PendingIntent {
            val intent = Intent(context, WidgetSetupActivity::class.java).putExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, id)
            return PendingIntent.getActivity(context, id, intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK), PendingIntent.FLAG_IMMUTABLE)
        }
    }
}
