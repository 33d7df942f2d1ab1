package dev.herosjournal.shell

import android.app.Activity
import android.appwidget.AppWidgetManager
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.drawable.BitmapDrawable
import android.os.Bundle
import android.view.View
import android.view.View.MeasureSpec
import android.view.ViewGroup
import android.widget.ImageView
import android.widget.TextView
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import java.io.File

@Config(qualifiers = "w400dp-h800dp-port-xhdpi")
class WidgetTest : PhoneTest() {
    private val manager get() = AppWidgetManager.getInstance(app)

    private fun place(heightDp: Int = 290): Int {
        val id = shadowOf(manager).createWidget(WidgetReceiver::class.java, R.layout.widget)
        manager.updateAppWidgetOptions(id, Bundle().apply { putInt(AppWidgetManager.OPTION_APPWIDGET_MAX_HEIGHT, heightDp) })
        Shell.worker.submit {}.get()
        Shell.reconcile(app)
        return id
    }

    private fun view(id: Int): View = shadowOf(manager).getViewFor(id)

    private fun rows(id: Int): List<View> = view(id).findViewById<ViewGroup>(R.id.rows).run { List(childCount, ::getChildAt) }

    private fun text(
        id: Int,
        part: Int,
    ): String = view(id).findViewById<TextView>(part).text.toString()

    private fun View.tap() {
        performClick()
        settle()
    }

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
        AnswerReceiver.lastWidgetTap = null
        stale.tap()
        rows(widget)[0].tap()
        assertEquals(15.0, xp(), 0.0)
    }

    @Test
    fun `in a small widget what is done makes room, and a double tap ticks only one`() {
        listOf("One", "Two", "Three").forEach { cli("add", it) }
        val widget = place(heightDp = 200)
        repeat(2) { rows(widget)[0].tap() }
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
        for ((mode, styles) in listOf("notnight" to "tokens", "night" to "night")) {
            RuntimeEnvironment.setQualifiers("+$mode")
            val picture = draw(view(place()))
            val file = File("target/pictures/widget-$mode.png").apply { parentFile!!.mkdirs() }
            file.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }

            val pixels =
                IntArray(
                    picture.width * picture.height,
                ).also { picture.getPixels(it, 0, picture.width, 0, 0, picture.width, picture.height) }
            val area = pixels.toList().groupingBy { it }.eachCount()
            val css = File("../../assets/styles/$styles.css").readText()
            for ((token, least) in mapOf("paper" to 200_000, "sky" to 50_000, "health" to 1_000, "mana" to 1_000, "done" to 1_000, "ink" to 1_000)) {
                val colour = Color.parseColor(Regex("--$token: (#[0-9a-f]{6})").find(css)!!.groupValues[1])
                assertTrue("$token covers ${area[colour]} pixels by $mode", (area[colour] ?: 0) >= least)
            }
        }
    }

    private fun draw(view: View): Bitmap {
        val (width, height) = 680 to 590
        // A bar that was set on another thread fills only once it is in a window.
        val screen = Robolectric.buildActivity(Activity::class.java).setup().get()
        screen.setContentView(view)
        settle()
        view.measure(MeasureSpec.makeMeasureSpec(width, MeasureSpec.EXACTLY), MeasureSpec.makeMeasureSpec(height, MeasureSpec.EXACTLY))
        view.layout(0, 0, width, height)
        return Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888).also { view.draw(Canvas(it)) }
    }
}
