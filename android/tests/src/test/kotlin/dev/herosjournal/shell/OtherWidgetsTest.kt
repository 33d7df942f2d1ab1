package dev.herosjournal.shell

import android.app.Activity
import android.appwidget.AppWidgetManager
import android.content.Intent
import android.graphics.drawable.BitmapDrawable
import android.view.View
import android.widget.ImageView
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowAlertDialog
import org.robolectric.shadows.ShadowToast

class OtherWidgetsTest : HomeScreenTest() {
    /** Opens the widget's setup, as a launcher does. */
    private fun setUp(id: Int): Activity {
        val intent = Intent(AppWidgetManager.ACTION_APPWIDGET_CONFIGURE).putExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, id)
        val activity = Robolectric.buildActivity(WidgetSetupActivity::class.java, intent).setup().get()
        settle()
        return activity
    }

    private fun pinned(
        receiver: Class<out WidgetReceiver>,
        name: String,
        heightDp: Int = 230,
    ): Int {
        val id = place(receiver, heightDp)
        val activity = setUp(id)
        shadowOf(ShadowAlertDialog.getLatestAlertDialog()).run { clickOnItem(items.indexOf(name)) }
        settle()
        assertEquals(Activity.RESULT_OK to true, shadowOf(activity).resultCode to activity.isFinishing)
        return id
    }

    private fun opened(): String? = shadowOf(app).nextStartedActivity?.dataString

    @Test
    fun `a list's widget ticks its tasks, leads to its page, and stays with its account`() {
        cli("add", "Milk", "--list", "Shop & go", "--due", "someday")
        cli("add", "Birthday candles", "--list", "Shop & go", "--due", "2027-03-05")
        cli("add", "Market", "--list", "Shop & go", "--repeat", "every saturday")
        cli("add", "Tax")
        val widget = pinned(ListWidgetReceiver::class.java, "Shop & go")
        val labels = { rows(widget).map { "${it.contentDescription}" }.sorted() }
        assertEquals(listOf("Market", "Tick Birthday candles", "Tick Milk"), labels())

        cli("new", "Second")
        rows(widget).single { it.contentDescription == "Tick Milk" }.tap()
        assertEquals(listOf("Market", "Milk, done", "Tick Birthday candles") to "2 open", labels() to text(widget, R.id.count))
        assertEquals(0.0, xp(), 0.0)
        rows(widget).single { it.contentDescription == "Market" }.tap()
        assertEquals("herosjournal://list?name=Shop+%26+go", opened())
        view(widget).findViewById<View>(R.id.add).tap()
        assertEquals("herosjournal://add?list=Shop+%26+go", opened())

        cli("switch", "Wren")
        assertEquals(listOf("Tick Tax"), rows(pinned(ListWidgetReceiver::class.java, "Inbox")).map { it.contentDescription })
        for (mode in modes) {
            val area = photograph("list", mode, 300 to 230) { pinned(ListWidgetReceiver::class.java, "Shop & go") }
            assertTrue(mode, area("sky") > 40_000 && area("accent") > 100 && area("done") > 1_000)
        }
    }

    @Test
    fun `a habit's widget shows its last weeks, and ticks today`() {
        addHabit("Morning run")
        for (day in 1..17) {
            setTime("2027-03-%02dT09:00".format(day))
            if (day == 9) {
                cli("skip", "1")
            } else if (day % 6 != 0) {
                cli("done", "1")
            }
        }
        setTime("2027-03-18T09:00")
        val widget = pinned(HabitWidgetReceiver::class.java, "Morning run", heightDp = 150)
        val weeks = { view(widget).findViewById<View>(R.id.weeks).children() }
        val counts = { weeks().map { "${it.contentDescription}".substringAfter("done on ") } }
        // The tests' region begins its weeks on Sunday or on Monday.
        assertEquals(14 to 3, counts().sumOf { it.substringBefore(" ").toInt() } to weeks().size)
        assertEquals(7, weeks().first().children().size)
        rows(widget).single().tap()
        assertEquals("Morning run, done", rows(widget).single().contentDescription)
        assertEquals(15, counts().sumOf { it.substringBefore(" ").toInt() })
        for (mode in modes) {
            val area = photograph("habit", mode, 250 to 170) { pinned(HabitWidgetReceiver::class.java, "Morning run", heightDp = 170) }
            assertTrue(mode, area("done") > 10_000 && area("danger") > 200)
        }
    }

    @Test
    fun `a widget whose habit has gone asks for another, and with no habit it says what to do`() {
        addHabit("Run")
        val widget = pinned(HabitWidgetReceiver::class.java, "Run")
        cli("remove", "1")
        Shell.reconcile(app)
        assertEquals("Tap to choose what this widget shows.", text(widget, R.id.hint))
        assertTrue(photograph("notice", "notnight", 250 to 110) { widget }("ink-soft") > 100)
        view(widget).tap()
        assertEquals(widget, shadowOf(app).nextStartedActivity.getIntExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, 0))

        val activity = setUp(widget)
        assertEquals("Add a habit in the app first.", ShadowToast.getTextOfLatestToast())
        assertEquals(Activity.RESULT_CANCELED to true, shadowOf(activity).resultCode to activity.isFinishing)
    }

    @Test
    fun `the camp's widget follows the sky, and opens the camp`() {
        cli("add", "Tax")
        setTime("2027-03-01T19:00")
        val widget = place(CampWidgetReceiver::class.java)
        val sky = { (view(widget).findViewById<ImageView>(R.id.camp).drawable as BitmapDrawable).bitmap.getPixel(0, 0) }
        val evening = sky()
        assertEquals("Level 1 · 1 to go", text(widget, R.id.rank))
        assertEquals(millis("2027-03-01T21:00"), armed("redrawing")!!.triggerAtMs)
        fire("redrawing")
        assertNotEquals(evening, sky())
        view(widget).tap()
        assertEquals("herosjournal://camp", opened())
        for (mode in modes) {
            setTime(if (mode == "night") "2027-03-02T22:00" else "2027-03-02T10:00")
            assertTrue(mode, photograph("camp", mode, 340 to 140) { place(CampWidgetReceiver::class.java) }("raised") > 3_000)
        }
    }
}
