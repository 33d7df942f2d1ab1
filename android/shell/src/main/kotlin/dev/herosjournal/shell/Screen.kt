package dev.herosjournal.shell

import android.app.Activity
import android.content.res.Configuration
import android.view.View
import android.view.WindowInsets
import android.view.WindowInsetsController
import android.view.WindowManager
import android.webkit.WebView
import kotlin.math.roundToInt

/** Keeps the page clear of the bars and the keyboard, and in the system's dark mode and text size. */
class Screen(
    private val activity: Activity,
) {
    private var webView: WebView? = null

    @Suppress("DEPRECATION")
    fun fitSystemBars() {
        activity.window.setDecorFitsSystemWindows(false)
        activity.findViewById<View>(android.R.id.content).setOnApplyWindowInsetsListener { content, insets ->
            val covered = insets.getInsets(WindowInsets.Type.systemBars() or WindowInsets.Type.displayCutout() or WindowInsets.Type.ime())
            content.setPadding(covered.left, covered.top, covered.right, covered.bottom)
            WindowInsets.CONSUMED
        }
        followConfiguration()
    }

    /** It holds only while the app is in front. */
    fun keepOn(isOn: Boolean) {
        val flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
        activity.window.setFlags(if (isOn) flag else 0, flag)
    }

    fun showKeyboard() {
        webView?.requestFocus()
        webView?.windowInsetsController?.show(WindowInsets.Type.ime())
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
        // The web view takes dark mode from the activity's theme, which may be newer now than when it last looked.
        webView?.dispatchConfigurationChanged(configuration)
        webView?.settings?.textZoom = (configuration.fontScale * 100).roundToInt()
        webView?.setBackgroundColor(activity.getColor(R.color.paper))

        val window = activity.window
        window.setBackgroundDrawableResource(R.drawable.behind_bars)
        window.statusBarColor = activity.getColor(R.color.sky)
        window.navigationBarColor = activity.getColor(R.color.raised)
        val darkIcons = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS or WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS
        window.decorView.windowInsetsController?.setSystemBarsAppearance(if (isDay) darkIcons else 0, darkIcons)
    }
}
