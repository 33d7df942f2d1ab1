package dev.herosjournal.shell

import android.app.Activity
import android.app.AlertDialog
import android.app.PendingIntent
import android.content.DialogInterface
import android.content.Intent
import android.net.Uri
import android.widget.EditText
import dev.dioxus.main.MainActivity
import org.json.JSONObject
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowAlertDialog
import org.robolectric.shadows.ShadowToast
import org.robolectric.util.ReflectionHelpers
import org.w3c.dom.Element
import java.io.File
import java.lang.reflect.Proxy
import javax.xml.parsers.DocumentBuilderFactory

/** The ways to add a task from outside the app. */
class AtHandTest : PhoneTest() {
    private val dialog: AlertDialog get() = ShadowAlertDialog.getLatestAlertDialog()

    private fun tasks(): List<JSONObject> = JSONObject(cli("status", "--json", "--all")).getJSONArray("tasks").objects()

    private fun share(
        text: CharSequence?,
        subject: String? = null,
    ): Activity {
        val intent = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text).putExtra(Intent.EXTRA_SUBJECT, subject)
        assertEquals(listOf(ShareActivity::class.java.name), handlersOf(intent))
        val activity = Robolectric.buildActivity(ShareActivity::class.java, intent).setup().get()
        settle()
        return activity
    }

    private fun handlersOf(intent: Intent): List<String> = app.packageManager.queryIntentActivities(intent, 0).map { it.activityInfo.name }

    private fun press(button: Int) {
        repeat(2) { dialog.getButton(button).performClick() }
        settle()
    }

    @Test
    fun `a shared page becomes one task for today, with its address in the comments`() {
        val activity = share("https://example.org/soup", subject = "Soup for every day 🥣")
        assertTrue(tasks().isEmpty())
        press(DialogInterface.BUTTON_POSITIVE)
        val fields = listOf("title", "notes", "kind", "due")
        assertEquals(listOf("Soup for every day 🥣", "https://example.org/soup", "task", "2027-03-01"), fields.map(tasks().single()::getString))
        assertEquals("Added “Soup for every day 🥣” to Today" to true, ShadowToast.getTextOfLatestToast() to activity.isFinishing)
    }

    @Test
    fun `a title that is refused can be mended, and Someday gives no date`() {
        val activity = share(android.text.SpannableString("Trip on Friday\nBring boots \ud83d"))
        dialog.findViewById<EditText>(R.id.title).setText(" ")
        press(DialogInterface.BUTTON_NEGATIVE)
        assertFalse(activity.isFinishing || ShadowToast.getTextOfLatestToast().startsWith("Added"))
        dialog.findViewById<EditText>(R.id.title).setText("Pack for the trip")
        press(DialogInterface.BUTTON_NEGATIVE)
        assertEquals(
            listOf("Pack for the trip", "Trip on Friday\nBring boots ?", null),
            listOf("title", "notes", "due").map(tasks().single()::stringOrNull),
        )
    }

    @Test
    fun `Cancel adds nothing, and no text or no hero is said in words`() {
        val activity = share("Tax")
        press(DialogInterface.BUTTON_NEUTRAL)
        assertTrue(activity.isFinishing && tasks().isEmpty())
        assertEquals(true to "There is no text to make a task of.", share(null).isFinishing to ShadowToast.getTextOfLatestToast())
        Core.folder(app).deleteRecursively()
        assertEquals(true to "Open the app to make your hero.", share("Tax").isFinishing to ShadowToast.getTextOfLatestToast())
    }

    @Test
    fun `the launcher's shortcut and the tile open the add bar`() {
        val shortcuts = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(File("../shell/src/main/res/xml/shortcuts.xml"))
        val target = shortcuts.getElementsByTagName("intent").item(0) as Element
        assertEquals(app.packageName, target.getAttribute("android:targetPackage"))
        val activity = Robolectric.buildActivity(Class.forName(target.getAttribute("android:targetClass")).asSubclass(Activity::class.java))
        assertTrue(activity.create().get().isFinishing)
        val intent = shadowOf(app).nextStartedActivity
        assertEquals("herosjournal://add" to Host.ALARM_DOOR, intent.dataString to intent.component!!.className)

        val tile = Robolectric.buildService(AddTileService::class.java).get()
        // Since Android 14 the tile hands its intent to a system service, which Robolectric lacks.
        val service = Class.forName("android.service.quicksettings.IQSService")
        val standIn =
            Proxy.newProxyInstance(service.classLoader, arrayOf(service)) { _, _, arguments ->
                arguments.filterIsInstance<PendingIntent>().forEach { it.send() }
            }
        ReflectionHelpers.setField(tile, "mService", standIn)
        tile.onClick()
        assertEquals("herosjournal://add", shadowOf(app).nextStartedActivity.dataString)
    }

    @Test
    fun `a link from a browser opens the app, and adds nothing by itself`() {
        val link = Intent(Intent.ACTION_VIEW, Uri.parse("herosjournal://add?text=Tax")).addCategory(Intent.CATEGORY_BROWSABLE)
        assertEquals(listOf(MainActivity::class.java.name), handlersOf(link))
        Robolectric.buildActivity(MainActivity::class.java, link).setup()
        settle()
        assertNull(ShadowToast.getTextOfLatestToast())
        assertTrue(tasks().isEmpty())
    }
}
