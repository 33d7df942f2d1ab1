package dev.herosjournal.shell

import android.app.AlertDialog
import android.content.DialogInterface
import android.content.Intent
import android.os.Bundle
import android.view.View
import android.widget.EditText
import android.widget.TextView
import org.json.JSONObject

/** Makes a task of text that another app shares. Any app can start it, so nothing is added until the user taps. */
class ShareActivity : SmallWindowActivity() {
    private val shared: Array<Pair<String, Any>>
        get() = arrayOf("subject" to extra(Intent.EXTRA_SUBJECT), "text" to extra(Intent.EXTRA_TEXT))

    /** Half of a surrogate pair would make the whole request unreadable, and encoding the text replaces it. */
    private fun extra(name: String): String = String((intent.getCharSequenceExtra(name) ?: "").toString().toByteArray())

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        inBackground({ Core.ask(this, "offer_shared", *shared) }, then = ::offer)
    }

    private fun offer(offer: JSONObject) {
        val builder = AlertDialog.Builder(this).setTitle(offer.getString("heading")).setView(R.layout.shared_text)
        builder.setPositiveButton(offer.getString("today"), null).setNegativeButton(offer.getString("someday"), null)
        val dialog = show(builder.setNeutralButton(android.R.string.cancel, null))
        val (title, remark) = dialog.findViewById<EditText>(R.id.title) to dialog.findViewById<TextView>(R.id.hint)
        title.hint = offer.getString("field")
        title.setText(offer.getString("title"))
        remark.text = offer.stringOrNull("remark")
        remark.visibility = if (remark.text.isEmpty()) View.GONE else View.VISIBLE

        // Set on the buttons themselves, or the dialog would close though the task was refused.
        val buttons = listOf(DialogInterface.BUTTON_POSITIVE, DialogInterface.BUTTON_NEGATIVE).map(dialog::getButton)
        val enable = { isOn: Boolean -> buttons.forEach { it.isEnabled = isOn } }
        for (button in buttons) {
            button.setOnClickListener {
                if (!button.isEnabled) return@setOnClickListener
                enable(false)
                val details = shared + listOf("title" to "${title.text}", "is_for_today" to (button == buttons.first()))
                inBackground({ Core.ask(this, "add_shared", *details) }, onFailure = { enable(true) }, then = ::leave)
            }
        }
    }

    private fun leave(added: JSONObject) {
        val context = applicationContext
        say(added.getString("words"))
        Shell.worker.execute {
            Shell.reconcile(context)
            Sync.exchange(context)
        }
        finish()
    }
}
