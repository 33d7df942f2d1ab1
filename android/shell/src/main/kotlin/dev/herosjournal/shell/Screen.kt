package dev.herosjournal.shell

import android.app.Activity
import android.content.res.Configuration
import android.os.Build
import android.view.View
import android.view.WindowInsets
import android.view.WindowInsetsController
import android.webkit.WebView
import kotlin.math.roundToInt

/** Keeps the page clear of the bars and the keyboard, and in the system's dark mode and text size. */
class Screen(
    private val activity: Activity,
) {
    private var webView: WebView? = null

    /** Before Android 11 the window does this by itself. */
    @Suppress("DEPRECATION")
    fun fitSystemBars() {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            activity.window.setDecorFitsSystemWindows(false)
            activity.findViewById<View>(android.R.id.content).setOnApplyWindowInsetsListener { content, insets ->
                val covered = insets.getInsets(WindowInsets.Type.systemBars() or WindowInsets.Type.displayCutout() or WindowInsets.Type.ime())
                content.setPadding(covered.left, covered.top, covered.right, covered.bottom)
                WindowInsets.CONSUMED
            }
        }
        followConfiguration()
    }

    fun show(view: WebView) {
        webView = view
        followConfiguration()
    }

    /** The activity is never made anew, so it does not pick these up from its theme. */
    @Suppress("DEPRECATION")
    fun followConfiguration() {
        val configuration = activity.resources.configuration
        val isDay = configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK != Configuration.UI_MODE_NIGHT_YES
        webView?.settings?.textZoom = (configuration.fontScale * 100).roundToInt()
        webView?.setBackgroundColor(activity.getColor(R.color.paper))

        val window = activity.window
        window.setBackgroundDrawableResource(R.drawable.behind_bars)
        window.statusBarColor = activity.getColor(R.color.sky)
        window.navigationBarColor = activity.getColor(R.color.raised)
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            val darkIcons = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS or WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS
            window.decorView.windowInsetsController?.setSystemBarsAppearance(if (isDay) darkIcons else 0, darkIcons)
        } else {
            val darkIcons = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR or View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR
            window.decorView.systemUiVisibility = if (isDay) darkIcons else 0
        }
    }
}
