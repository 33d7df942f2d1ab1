package dev.herosjournal.shell

import android.app.Activity
import android.app.PendingIntent
import android.content.ActivityNotFoundException
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.net.wifi.WifiManager
import android.view.HapticFeedbackConstants
import android.webkit.WebView
import android.widget.Toast
import org.json.JSONObject
import java.io.File
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors

/** The activity's life, and what the running app asks of Android. */
class Host(
    private val activity: Activity,
) {
    private val screen = Screen(activity)

    /** Without it, a phone drops the mDNS packets by which other devices and lobbies are found. */
    private val multicast by lazy {
        val wifi = activity.applicationContext.getSystemService(WifiManager::class.java)
        wifi?.createMulticastLock("discovery")?.apply { setReferenceCounted(false) }
    }
    private var hasMoreToAsk = false

    fun attach(): Unit =
        guarded {
            Core.link(this)
            Core.lendFolders(activity)
        }

    /** An activity that is restored gets its first intent again, which has been acted on. */
    fun onCreate(isRestored: Boolean) {
        screen.fitSystemBars()
        if (!isRestored) onIntent(activity.intent)
    }

    fun onWebView(webView: WebView): Unit = screen.show(webView)

    fun onIntent(intent: Intent) {
        val isReplayed = intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (intent.data?.scheme == LINK_SCHEME && !isReplayed) return guarded { Core.ask(activity, "link", "address" to intent.dataString.orEmpty()) }
        val key = intent.data?.schemeSpecificPart?.takeIf { intent.component?.className == ALARM_DOOR && !isReplayed } ?: return
        Shell.worker.execute { Shell.answer(activity, key, "open") }
    }

    /** Stopping the app by force, or refusing a permission, clears its alarms with no broadcast. */
    fun onResume() {
        Shell.worker.execute { Shell.reconcile(activity) }
        guarded { multicast?.acquire() }
        SyncFolderObserver.start { onMainThread { Core.ask(activity, "new_files") } }
        if (hasMoreToAsk) guarded { hasMoreToAsk = Permissions(activity).ask(activity, again = false) }
    }

    fun onPause() {
        SyncFolderObserver.stop()
        guarded { multicast?.release() }
    }

    fun onActivityResult(
        request: Int,
        result: Int,
        intent: Intent?,
    ) {
        if (request == Picker.REQUEST) inPickingOrder { PendingPick(activity).finish(intent?.data?.takeIf { result == Activity.RESULT_OK }) }
    }

    fun onConfigurationChanged(): Unit = screen.followConfiguration()

    /** The app closes what is open, and asks to leave once nothing is. */
    fun onBack(): Unit = guarded { Core.ask(activity, "back") }

    /** Rust calls this, from a thread of its own. */
    fun call(request: String): String = reply(request, ::answer)

    private fun answer(request: JSONObject): Any? {
        when (val ask = request.getString("ask")) {
            "folder" -> return Core.folder(activity).path
            "permissions" -> return Permissions(activity).describe()
            "reconcile" -> Shell.reconcile(activity)
            "allow" -> onMainThread { hasMoreToAsk = Permissions(activity).ask(activity, request.getBoolean("again")) }
            "buzz" -> onMainThread { activity.window.decorView.performHapticFeedback(HapticFeedbackConstants.VIRTUAL_KEY) }
            "show_keyboard" -> onMainThread(screen::showKeyboard)
            "keep_screen_on" -> onMainThread { screen.keepOn(request.getBoolean("is_on")) }
            "pick", "pick_import", "pick_copy_folder", "pick_sync_folder", "save" -> pick(request)
            "share" -> handOver(MediaProvider.share(File(request.getString("path")), request.getString("type")), request)
            "back_up" -> Backups.keep(activity)
            "media_folder" -> return MediaProvider.folder(activity).path
            "browse" -> handOver(Intent(Intent.ACTION_VIEW, Uri.parse(request.getString("address"))), request)
            "play" -> handOver(MediaProvider.view(File(request.getString("path")), request.getString("type")), request)
            // Finishing the activity would end the process, and any receiver at work in it.
            "leave" -> onMainThread { activity.moveTaskToBack(true) }
            else -> throw IllegalArgumentException("The shell has no answer to $ask")
        }
        return null
    }

    /** In its turn, so that the last picker's clearing up cannot take this one's note away. */
    private fun pick(request: JSONObject): Unit =
        inPickingOrder {
            val intent = PendingPick(activity).begin(request)
            onMainThread { activity.startActivityForResult(intent, Picker.REQUEST) }
        }

    /** Not on the shell's worker, where a slow download would hold up an alarm. */
    private fun inPickingOrder(work: () -> Unit): Unit =
        picking.execute {
            try {
                work()
            } catch (error: CoreException) {
                onMainThread { throw error }
            } catch (error: Exception) {
                Core.ask(activity, "failed", "cause" to Shell.describe(error))
            }
        }

    private fun handOver(
        intent: Intent,
        request: JSONObject,
    ): Unit =
        onMainThread {
            try {
                activity.startActivity(intent)
            } catch (_: ActivityNotFoundException) {
                throw CoreException(request.getString("no_app"))
            }
        }

    private fun onMainThread(work: () -> Unit): Unit = activity.runOnUiThread { guarded(work) }

    private fun guarded(work: () -> Unit) {
        try {
            work()
        } catch (error: Exception) {
            Toast.makeText(activity, Shell.describe(error), Toast.LENGTH_LONG).show()
        }
    }

    companion object {
        val picking: ExecutorService = Executors.newSingleThreadExecutor()

        const val LINK_SCHEME = "herosjournal"

        /** An alias of the activity that only this app can start. */
        const val ALARM_DOOR = "dev.herosjournal.shell.OpenAlarm"

        fun openApp(context: Context): PendingIntent = open(context, null)

        fun openLink(
            context: Context,
            link: String,
        ): PendingIntent = open(context, Uri.parse(link))

        fun linkIntent(
            context: Context,
            link: String,
        ): Intent = intent(context, Uri.parse(link))

        fun openAlarm(
            context: Context,
            key: String,
        ): PendingIntent = open(context, Uri.fromParts(AnswerReceiver.NOTIFICATION, key, null))

        private fun open(
            context: Context,
            data: Uri?,
        ): PendingIntent = PendingIntent.getActivity(context, 0, intent(context, data), PendingIntent.FLAG_IMMUTABLE)

        private fun intent(
            context: Context,
            data: Uri?,
        ): Intent = Intent().setClassName(context, ALARM_DOOR).setData(data).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK)
    }
}
