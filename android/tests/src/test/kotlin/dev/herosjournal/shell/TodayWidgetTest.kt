package dev.herosjournal.shell

import android.graphics.Color
import android.graphics.drawable.BitmapDrawable
import android.widget.ImageView
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

class TodayWidgetTest : HomeScreenTest() {
    @Test
    fun `it shows the hero in what they wear, and not the picture that comes with the app`() {
        val shown = (view(place()).findViewById<ImageView>(R.id.hero).drawable as BitmapDrawable).bitmap
        assertEquals(192, shown.width)
        // On the blade, which is wood for a new hero and steel in that picture.
        val blade = shown.getPixel(6 * 5 + 3, 6 * 14 + 3)
        assertTrue(Color.red(blade) > Color.blue(blade) + 40)
    }

    @Test
    fun `a tap ticks, moves the bars, and never unticks`() {
        addHabit("Run")
        cli("add", "Tax")
        cli("add", "Not today", "--due", "someday")
        val widget = place()
        assertEquals(listOf("Tick Run", "Tick Tax"), rows(widget).map { it.contentDescription })

        val stale = rows(widget)[0]
        stale.tap()
        assertEquals(listOf("15/1000", "Level 1 · 1 to go"), listOf(text(widget, R.id.xp), text(widget, R.id.rank)))
        assertEquals("Run, done", rows(widget)[0].contentDescription)
        stale.tap()
        rows(widget)[0].tap()
        assertEquals(15.0, xp(), 0.0)
    }

    @Test
    fun `in a small widget what is done makes room, and a double tap ticks only one`() {
        listOf("One", "Two", "Three").forEach { cli("add", it) }
        val widget = place(heightDp = 200)
        repeat(2) {
            rows(widget)[0].performClick()
            settle()
        }
        assertEquals(listOf("Tick Two", "Tick Three"), rows(widget).map { it.contentDescription })
    }

    @Test
    fun `midnight redraws it, and is no visit`() {
        addHabit("Run")
        val widget = place()
        repeat(3) { fire("housekeeping") }
        assertEquals("94/100", text(widget, R.id.health))
        assertEquals(millis("2027-03-05T00:00"), armed("housekeeping")!!.triggerAtMs)
    }

    @Test
    fun `with no account it says what to do`() {
        Core.folder(app).deleteRecursively()
        assertEquals("Open the app to make your hero.", text(place(), R.id.hint))
    }

    @Test
    fun `its picture is in the app's colours, by day and by night`() {
        addHabit("Morning run")
        addHabit("Medicine", "08:00", "20:00")
        cli("add", "Send the tax return", "--difficulty", "hard")
        cli("add", "Book a dentist check-up before the end of the month")
        setTime("2027-03-02T06:00")
        cli("done", "1")
        for (mode in modes) {
            val area = photograph("widget", mode, 340 to 295) { place() }
            for ((token, least) in mapOf("paper" to 200_000, "sky" to 50_000, "health" to 1_000, "mana" to 1_000, "done" to 1_000, "ink" to 1_000)) {
                assertTrue("$token covers ${area(token)} pixels by $mode", area(token) >= least)
            }
        }
    }
}
