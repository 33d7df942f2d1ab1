package dev.herosjournal.shell

import android.database.ContentObserver
import android.database.Cursor
import android.net.Uri

/** Tells the app when a sync folder changes, while the app is in front. A provider reports that only to an open listing. */
object SyncFolderObserver {
    /** The phone's own storage. A drive's app may report a change after every listing, which would never end. */
    const val OWN_STORAGE = "com.android.externalstorage.documents"

    private val listings = mutableMapOf<Uri, Cursor>()
    private var onChange: (() -> Unit)? = null

    @Synchronized
    fun start(onChange: () -> Unit) {
        this.onChange = onChange
    }

    @Synchronized
    fun stop() {
        onChange = null
        listings.values.forEach(Cursor::close)
        listings.clear()
    }

    /** Closes the listing, now or when it is no longer needed. */
    @Synchronized
    fun observe(
        tree: Uri,
        listing: Cursor,
    ) {
        val tell = onChange?.takeIf { tree.authority == OWN_STORAGE } ?: return listing.close()
        listing.registerContentObserver(
            object : ContentObserver(null) {
                override fun onChange(selfChange: Boolean): Unit = tell()
            },
        )
        listings.put(tree, listing)?.close()
    }
}
