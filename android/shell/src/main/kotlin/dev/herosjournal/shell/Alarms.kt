package dev.herosjournal.shell

import android.app.AlarmManager
import android.app.PendingIntent
import android.content.Context
import android.content.Intent
import android.content.SharedPreferences
import org.json.JSONArray

/** Arms the next few wakes, each of which arms those after it. */
class Alarms(
    private val context: Context,
) {
    private val manager = context.getSystemService(AlarmManager::class.java)

    /** Readable after a restart, before the phone is unlocked. It holds times, and none of the user's words. */
    private val beforeUnlock: SharedPreferences
        get() = context.createDeviceProtectedStorageContext().getSharedPreferences("alarms", Context.MODE_PRIVATE)

    /**
     * `times` are those of the next rings, soonest first. A broadcast can be lost, as during the system's backup, so a
     * spare wake follows the first, and the second ring is armed by itself.
     */
    fun armNext(times: List<Long>) {
        arm("alarm", times.getOrNull(0), isAlarmClock = true)
        arm("spare", times.getOrNull(0)?.plus(SPARE_MILLIS), isAlarmClock = false)
        arm("following", times.getOrNull(1), isAlarmClock = true)
    }

    /** For an alarm that rings until answered, and has not been. */
    fun armAgain(at: Long?): Unit = arm(AGAIN, at, isAlarmClock = true)

    /** An alarm clock would show as the phone's next alarm, and could end Do Not Disturb. */
    fun armReminder(at: Long?): Unit = arm("reminder", at, isAlarmClock = false)

    /** An alarm clock is the one kind that neither Doze nor the battery saver delays. */
    private fun arm(
        reason: String,
        at: Long?,
        isAlarmClock: Boolean,
    ) {
        val wake = wake(reason)
        when {
            at == null -> manager.cancel(wake)
            !Permissions(context).allowsExactAlarms -> manager.setAndAllowWhileIdle(AlarmManager.RTC_WAKEUP, at, wake)
            isAlarmClock -> manager.setAlarmClock(AlarmManager.AlarmClockInfo(at, Host.openApp(context)), wake)
            else -> manager.setExactAndAllowWhileIdle(AlarmManager.RTC_WAKEUP, at, wake)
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

    /** For the sky in the camp's widget, which is not worth waking the phone for. */
    fun armRedrawing(at: Long?) {
        val wake = wake("redrawing")
        if (at == null) manager.cancel(wake) else manager.set(AlarmManager.RTC, at, wake)
    }

    /** A phone that restarts in the night must still ring at seven, though the journal cannot be read until it is unlocked. */
    fun carryOnWhileLocked() {
        val (due, coming) = JSONArray(beforeUnlock.getString(RINGS, "[]")).objects().partition { it.getLong("at") <= Core.now() }
        if (due.isNotEmpty()) Notifications(context).ringWithoutWords(due.any { it.getBoolean("until_answered") })
        armNext(coming.map { it.getLong("at") }.distinct().sorted())
        keepForRestart(JSONArray(coming))
    }

    private fun wake(reason: String): PendingIntent {
        val intent = Intent(context, WakeReceiver::class.java).setAction(reason).addFlags(Intent.FLAG_RECEIVER_FOREGROUND)
        return PendingIntent.getBroadcast(context, 0, intent, PendingIntent.FLAG_IMMUTABLE)
    }

    companion object {
        const val AGAIN = "again"
        private const val RINGS = "rings"
        private const val SPARE_MILLIS = 3 * 60 * 1000L
    }
}
