package dev.herosjournal.shell

import android.app.PendingIntent
import android.appwidget.AppWidgetManager
import android.appwidget.AppWidgetProvider
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.os.Bundle
import android.os.SystemClock
import android.os.UserManager

/** The system keeps the phone awake, and the process alive, until the work is finished. */
private fun BroadcastReceiver.inBackground(work: () -> Unit) {
    val pending = goAsync()
    Shell.worker.execute {
        try {
            work()
        } finally {
            pending?.finish()
        }
    }
}

/** An alarm has come, or something has happened that clears or moves the armed one. */
class WakeReceiver : BroadcastReceiver() {
    override fun onReceive(
        context: Context,
        intent: Intent,
    ): Unit =
        inBackground {
            val isUnlocked = context.getSystemService(UserManager::class.java).isUserUnlocked
            if (isUnlocked) Sync.exchange(context)
            if (isUnlocked) Shell.reconcile(context, insist = intent.action == Alarms.AGAIN) else Alarms(context).carryOnWhileLocked()
            // A snapshot that the system cuts short does no harm, and the next wake takes it again.
            if (isUnlocked) Backups.worker.execute { Backups.keepUnseen(context) }
        }
}

/** Done or Snooze on a notification, or a tap on the widget. */
class AnswerReceiver : BroadcastReceiver() {
    override fun onReceive(
        context: Context,
        intent: Intent,
    ) {
        val key = intent.data?.schemeSpecificPart ?: return
        val action = intent.action ?: return
        // The widget's rows may move up under the finger, so a double tap could tick a second task.
        val now = SystemClock.elapsedRealtime()
        if (intent.data?.scheme == WIDGET) {
            if (lastWidgetTap?.let { now - it in 0..DOUBLE_TAP_MILLIS } == true) return
            lastWidgetTap = now
        }
        inBackground {
            Shell.answer(context, key, action)
            Sync.exchange(context)
        }
    }

    companion object {
        const val NOTIFICATION = "ring"
        const val WIDGET = "row"
        private const val DOUBLE_TAP_MILLIS = 500L

        internal var lastWidgetTap: Long? = null

        /** The key is the intent's data, since intents that differ only in their extras count as one. */
        fun intent(
            context: Context,
            source: String,
            key: String,
            action: String,
        ): PendingIntent {
            val intent = Intent(action, Uri.fromParts(source, key, null), context, AnswerReceiver::class.java)
            return PendingIntent.getBroadcast(context, 0, intent.addFlags(Intent.FLAG_RECEIVER_FOREGROUND), PendingIntent.FLAG_IMMUTABLE)
        }
    }
}

/** A widget has been placed, resized or removed. Android tells the kinds apart by their classes, and this is Today's. */
open class WidgetReceiver : AppWidgetProvider() {
    override fun onDeleted(
        context: Context,
        ids: IntArray,
    ): Unit = inBackground { ids.forEach { WidgetPins(context)[it] = null } }

    override fun onUpdate(
        context: Context,
        manager: AppWidgetManager,
        ids: IntArray,
    ): Unit = inBackground { Shell.reconcile(context) }

    override fun onAppWidgetOptionsChanged(
        context: Context,
        manager: AppWidgetManager,
        id: Int,
        options: Bundle,
    ): Unit = inBackground { Shell.reconcile(context) }
}

class ListWidgetReceiver : WidgetReceiver()

class HabitWidgetReceiver : WidgetReceiver()

class CampWidgetReceiver : WidgetReceiver()
