package dev.herosjournal.shell

import android.Manifest
import android.app.Activity
import android.app.AlarmManager
import android.app.NotificationManager
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.os.Build
import android.provider.Settings
import org.json.JSONObject
import java.io.File

/** What Android lets alarms do, and the ways to ask for more. */
class Permissions(
    private val context: Context,
) {
    private val notifications = context.getSystemService(NotificationManager::class.java)

    val allowsNotifications: Boolean
        get() {
            val channels = listOf(Channel.Alarms, Channel.UntilAnswered).mapNotNull { notifications.getNotificationChannel(it.id) }
            return notifications.areNotificationsEnabled() && channels.none { it.importance == NotificationManager.IMPORTANCE_NONE }
        }

    val allowsExactAlarms: Boolean
        get() = Build.VERSION.SDK_INT < Build.VERSION_CODES.S || context.getSystemService(AlarmManager::class.java).canScheduleExactAlarms()

    fun describe(): JSONObject =
        JSONObject()
            .put("notifications", if (allowsNotifications) "allowed" else "not_allowed")
            .put("on_time", allowsExactAlarms)

    /**
     * Asks for the first thing that is missing. What has been refused is asked for only `again`, through its setting.
     * Returns whether there may be more to ask when the user comes back.
     */
    fun ask(
        activity: Activity,
        again: Boolean,
    ): Boolean {
        val hasDialog = Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU
        when {
            !allowsNotifications && hasDialog && isFirstTime("notifications") -> {
                activity.requestPermissions(arrayOf(Manifest.permission.POST_NOTIFICATIONS), 0)
                return true
            }
            !allowsNotifications && again -> {
                val settings = Intent(Settings.ACTION_APP_NOTIFICATION_SETTINGS).putExtra(Settings.EXTRA_APP_PACKAGE, context.packageName)
                activity.startActivity(settings)
            }
            allowsNotifications && !allowsExactAlarms && (isFirstTime("exact") || again) -> {
                val app = Uri.fromParts("package", context.packageName, null)
                activity.startActivity(Intent(Settings.ACTION_REQUEST_SCHEDULE_EXACT_ALARM, app))
            }
        }
        return false
    }

    /** Kept out of backups, so that a new phone asks anew. */
    private fun isFirstTime(permission: String): Boolean = File(context.noBackupFilesDir, "asked-$permission").createNewFile()
}
