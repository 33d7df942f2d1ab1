package dev.herosjournal.shell

import android.app.Activity
import android.appwidget.AppWidgetManager
import android.content.ComponentName
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.os.Bundle
import android.view.View
import android.view.View.MeasureSpec
import android.view.ViewGroup
import android.widget.TextView
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import java.io.File

/** A phone with widgets on its home screen. */
@Config(qualifiers = "w400dp-h800dp-port-xhdpi")
abstract class HomeScreenTest : PhoneTest() {
    protected val manager: AppWidgetManager get() = AppWidgetManager.getInstance(app)

    protected fun place(
        receiver: Class<out WidgetReceiver> = WidgetReceiver::class.java,
        heightDp: Int = 290,
    ): Int {
        val id = shadowOf(manager).createWidget(receiver, R.layout.widget_notice)
        val about = android.appwidget.AppWidgetProviderInfo().apply { provider = ComponentName(app, receiver) }
        shadowOf(manager).addBoundWidget(id, about)
        manager.updateAppWidgetOptions(id, Bundle().apply { putInt(AppWidgetManager.OPTION_APPWIDGET_MAX_HEIGHT, heightDp) })
        Shell.worker.submit {}.get()
        Shell.reconcile(app)
        return id
    }

    protected fun view(id: Int): View = shadowOf(manager).getViewFor(id)

    protected fun View.children(): List<View> = (this as ViewGroup).run { List(childCount, ::getChildAt) }

    protected fun rows(id: Int): List<View> = view(id).findViewById<View>(R.id.rows).children()

    protected fun text(
        id: Int,
        part: Int,
    ): String = view(id).findViewById<TextView>(part).text.toString()

    protected fun View.tap() {
        AnswerReceiver.lastWidgetTap = null
        performClick()
        settle()
    }

    /** Saves its picture, and returns how many of its pixels have each of the app's colours. */
    protected fun photograph(
        name: String,
        mode: String,
        sizeDp: Pair<Int, Int>,
        widget: () -> Int,
    ): (String) -> Int {
        RuntimeEnvironment.setQualifiers("+$mode")
        val (view, width, height) = Triple(view(widget()), 2 * sizeDp.first, 2 * sizeDp.second)
        // A bar that was set on another thread fills only once it is in a window.
        val screen = Robolectric.buildActivity(Activity::class.java).setup().get()
        screen.setContentView(view)
        settle()
        view.measure(MeasureSpec.makeMeasureSpec(width, MeasureSpec.EXACTLY), MeasureSpec.makeMeasureSpec(height, MeasureSpec.EXACTLY))
        view.layout(0, 0, width, height)
        val picture = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888).also { view.draw(Canvas(it)) }
        val file = File("target/pictures/$name-$mode.png").apply { parentFile!!.mkdirs() }
        file.outputStream().use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }

        val pixels = IntArray(width * height).also { picture.getPixels(it, 0, width, 0, 0, width, height) }
        val css = File("../../assets/styles/${if (mode == "night") "night" else "tokens"}.css").readText()
        return { token -> Color.parseColor(Regex("--$token: (#[0-9a-f]{6})").find(css)!!.groupValues[1]).let { own -> pixels.count { it == own } } }
    }

    protected val modes: List<String> = listOf("notnight", "night")
}
