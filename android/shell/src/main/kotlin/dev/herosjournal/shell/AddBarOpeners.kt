package dev.herosjournal.shell

import android.app.Activity
import android.os.Build
import android.os.Bundle
import android.service.quicksettings.TileService

private const val ADD_BAR = "${Host.LINK_SCHEME}://add"

/** The launcher's shortcut. A shortcut clears the task that it starts in, which would end the app, so this one has its own. */
class AddShortcutActivity : Activity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        startActivity(Host.linkIntent(this, ADD_BAR))
        finish()
    }
}

/** The tile in the quick settings. */
class AddTileService : TileService() {
    override fun onClick(): Unit = if (isLocked) unlockAndRun(::open) else open()

    @Suppress("DEPRECATION")
    private fun open(): Unit =
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.UPSIDE_DOWN_CAKE) {
            startActivityAndCollapse(Host.openLink(this, ADD_BAR))
        } else {
            startActivityAndCollapse(Host.linkIntent(this, ADD_BAR))
        }
}
