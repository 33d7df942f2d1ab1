package dev.herosjournal.shell

import android.app.AlarmManager
import android.app.PendingIntent
import android.content.Context
import android.content.Intent
import android.content.SharedPreferences
import org.json.JSONArray

/** Arms the next alarm alone. When it comes, the one after it is armed. */
class Alarms(
    private val context: Context,
) {
    private val manager = context.getSystemService(AlarmManager::class.java)

    /** Readable after a restart, before the phone is unlocked. It holds times, and none of the user's words. */
    private val beforeUnlock: SharedPreferences
        get() = context.createDeviceProtectedStorageContext().getSharedPreferences("alarms", Context.MODE_PRIVATE)

    fun armNext(at: Long?): Unit = armExactly("alarm", at)

    /** For an alarm that rings until answered, and has not been. */
    fun armAgain(at: Long?): Unit = armExactly(AGAIN, at)

    private fun armExactly(
        reason: String,
        at: Long?,
    ) {
        val wake = wake(reason)
        when {
            at == null -> manager.cancel(wake)
            // An alarm clock is the one kind that neither Doze nor the battery saver delays.
            Permissions(context).allowsExactAlarms -> manager.setAlarmClock(AlarmManager.AlarmClockInfo(at, Host.openApp(context)), wake)
            else -> manager.setAndAllowWhileIdle(AlarmManager.RTC_WAKEUP, at, wake)
        }
    }

    fun keepForRestart(rings: JSONArray) {
        beforeUnlock.edit().putString(RINGS, rings.toString()).commit()
    }

    /** For the widget at midnight, or another try after a failure. It may come a little late. */
    fun armHousekeeping(at: Long?) {
        val wake = wake("housekeeping")
        if (at == null) manager.cancel(wake) else manager.setAndAllowWhileIdle(AlarmManager.RTC_WAKEUP, at, wake)
    }

    /** A phone that restarts in the night must still ring at seven, though the journal cannot be read until it is unlocked. */
    fun carryOnWhileLocked() {
        val (due, coming) = JSONArray(beforeUnlock.getString(RINGS, "[]")).objects().partition { it.getLong("at") <= Core.now() }
        if (due.isNotEmpty()) Notifications(context).ringWithoutWords(due.any { it.getBoolean("until_answered") })
        armNext(coming.minOfOrNull { it.getLong("at") })
        keepForRestart(JSONArray(coming))
    }

    private fun wake(reason: String): PendingIntent {
        val intent = Intent(context, WakeReceiver::class.java).setAction(reason).addFlags(Intent.FLAG_RECEIVER_FOREGROUND)
        return PendingIntent.getBroadcast(context, 0, intent, PendingIntent.FLAG_IMMUTABLE)
    }

    companion object {
        const val AGAIN = "again"
        private const val RINGS = "rings"
    }
}
