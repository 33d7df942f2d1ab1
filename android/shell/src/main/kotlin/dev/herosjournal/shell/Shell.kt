package dev.herosjournal.shell

import android.content.Context
import android.util.Log
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors

/** Makes the phone match the journal. Receivers and the running app all come through here. */
object Shell {
    private const val RETRY_MILLIS = 15 * 60 * 1000L

    /** Opening the shade, or any other app's sound, ends an insistent notification's ringing. */
    private const val AGAIN_MILLIS = 3 * 60 * 1000L

    /** Keeps the disk off the main thread, and answers in their order. */
    val worker: ExecutorService = Executors.newSingleThreadExecutor()

    @Synchronized
    fun reconcile(
        context: Context,
        insist: Boolean = false,
    ) {
        val notifications = Notifications(context)
        val alarms = Alarms(context)
        try {
            val plan = Core.ask(context, "plan")
            notifications.keepOnly(plan.getJSONArray("standing").strings())
            val unanswered = plan.getJSONArray("unanswered").objects()
            if (insist) unanswered.forEach(notifications::ringAgain)
            plan.getJSONArray("new").objects().forEach(notifications::ring)
            alarms.armAgain(if (unanswered.isEmpty()) null else Core.now() + AGAIN_MILLIS)
            alarms.keepForRestart(plan.getJSONArray("before_unlock"))
            alarms.armNext(plan.getJSONArray("next").longs())
            alarms.armReminder(plan.longOrNull("next_reminder"))
            alarms.armHousekeeping(plan.longOrNull("midnight"))
            // After the showing, so that a kill in between rings again rather than never.
            Core.ask(context, "rung", "keys" to plan.getJSONArray("due"))
            Widgets(context).show()
            notifications.setProblem(Problem.Reconciling, plan.stringOrNull("problem"))
        } catch (error: Exception) {
            notifications.setProblem(Problem.Reconciling, describe(error))
            alarms.armHousekeeping(Core.now() + RETRY_MILLIS)
        }
    }

    /** Under the same lock, so that no reconciling judges the answer by an earlier time. */
    @Synchronized
    fun answer(
        context: Context,
        key: String,
        action: String,
    ) {
        try {
            Core.ask(context, "answer", "key" to key, "action" to action)
            Notifications(context).setProblem(Problem.Answering, null)
        } catch (error: Exception) {
            Notifications(context).setProblem(Problem.Answering, describe(error))
        }
        reconcile(context)
    }

    fun describe(error: Exception): String {
        Log.e("HerosJournal", "The shell failed", error)
        return if (error is CoreException) error.message.orEmpty() else error.toString()
    }
}
