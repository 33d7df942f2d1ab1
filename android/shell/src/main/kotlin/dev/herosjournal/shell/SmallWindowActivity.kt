package dev.herosjournal.shell

import android.app.Activity
import android.app.AlertDialog
import android.widget.Toast

/** Shows a dialog over another app, without starting the app's own screens. */
abstract class SmallWindowActivity : Activity() {
    private var dialog: AlertDialog? = null

    protected fun show(builder: AlertDialog.Builder): AlertDialog =
        builder
            .setOnDismissListener { finish() }
            .show()
            .also { dialog = it }

    /** Does the work off the main thread. If it fails, says why, and stays open only if there is a dialog to try again in. */
    protected fun <T> inBackground(
        work: () -> T,
        onFailure: () -> Unit = {},
        then: (T) -> Unit,
    ): Unit =
        Shell.worker.execute {
            try {
                val result = work()
                runOnUiThread { if (!isFinishing && !isDestroyed) then(result) }
            } catch (error: CoreException) {
                runOnUiThread {
                    say(Shell.describe(error))
                    if (dialog?.isShowing == true) onFailure() else finish()
                }
            }
        }

    protected fun say(words: String): Unit = Toast.makeText(applicationContext, words, Toast.LENGTH_LONG).show()

    override fun onDestroy() {
        dialog?.dismiss()
        super.onDestroy()
    }
}
