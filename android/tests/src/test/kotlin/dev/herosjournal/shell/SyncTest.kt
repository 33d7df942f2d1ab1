package dev.herosjournal.shell

import android.app.Activity
import android.content.Intent
import android.database.MatrixCursor
import android.net.Uri
import android.net.wifi.WifiManager
import android.provider.DocumentsContract
import dev.dioxus.main.MainActivity
import org.json.JSONObject
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import java.io.File
import java.util.concurrent.CountDownLatch

class SyncTest : PhoneTest() {
    private val tree: Uri get() = DocumentsContract.buildTreeDocumentUri("drive", "Copies")
    private val place: File get() = File(app.cacheDir, "drive/Copies")

    private fun laptop(
        vararg words: String,
        input: String = "",
    ): String = cliIn(File(app.cacheDir, "laptop"), input, *words)

    /** The laptop sees the drive as a plain folder, and the phone only as a document tree. */
    private fun pair() {
        Robolectric.setupContentProvider(BackupTest.Drive::class.java, "drive")
        place.mkdirs()
        cli("add", "Tablet", "--repeat", "daily", "--alarm", "08:00", "--alarm", "20:00")
        laptop("sync", "join", "--folder", place.path, input = cli("sync", "folder", place.path))
        val settings = File(Core.folder(app), "sync").listFiles()!!.single()
        val granted = JSONObject(mapOf("granted" to mapOf("grant" to "$tree", "label" to "Copies")))
        settings.writeText(settings.readText().replace(Regex("""\{"folder":"[^"]*"}""")) { "$granted" })
        assertTrue("Syncing through Copies" in cli("sync", "status"))
        broadcast(Intent.ACTION_BOOT_COMPLETED)
    }

    @Test
    fun `a dose that was ticked on the laptop does not ring, and the next one does`() {
        pair()
        setTime("2027-03-01T07:50")
        laptop("done", "1")
        laptop("sync")
        fire()
        assertEquals(emptyList<String>(), showing.map { it.title })
        fire()
        assertEquals(listOf("Tablet") to millis("2027-03-01T20:00"), showing.map { it.title } to Core.now())
    }

    @Test
    fun `Done on a notification reaches the laptop with the app closed`() {
        pair()
        repeat(2) {
            fire()
            showing.single().press("Done")
        }
        laptop("sync")
        assertTrue(xp() > 0)
        assertEquals(xp(), JSONObject(laptop("status", "--json")).getJSONObject("hero").getDouble("xp"), 0.0)
        assertEquals(emptyList<String>(), app.cacheDir.list()!!.filter { it.startsWith("sync") })
    }

    @Test
    fun `an alarm rings though the folder has gone`() {
        pair()
        place.deleteRecursively()
        fire()
        assertEquals(listOf("Tablet"), showing.map { it.title })
    }

    @Test
    fun `an alarm does not wait for a slow exchange, which takes it away afterwards`() {
        pair()
        laptop("done", "1")
        laptop("sync")
        val slow = CountDownLatch(1)
        Sync.worker.execute(slow::await)
        setTime("2027-03-01T08:00")
        WakeReceiver().onReceive(app, Intent("alarm"))
        Shell.worker.submit {}.get()
        val rung = showing.map { it.title }
        slow.countDown()
        settle()
        assertEquals(listOf("Tablet") to emptyList<String>(), rung to showing.map { it.title })
    }

    @Test
    fun `the picked folder stays granted`() {
        Robolectric.setupContentProvider(BackupTest.Drive::class.java, "drive")
        val activity = Robolectric.buildActivity(MainActivity::class.java).setup().get()
        Host(activity).call("""{"ask": "pick_sync_folder"}""")
        settle()
        val picker = shadowOf(activity).nextStartedActivityForResult.intent
        assertEquals(Intent.ACTION_OPEN_DOCUMENT_TREE, picker.action)
        shadowOf(activity).receiveResult(picker, Activity.RESULT_OK, Intent().setData(tree))
        settle()
        assertEquals(listOf(tree), app.contentResolver.persistedUriPermissions.map { it.uri })
    }

    @Test
    fun `other devices can be heard only while the app is in front`() {
        val wifi = shadowOf(app.getSystemService(WifiManager::class.java))
        val activity = Robolectric.buildActivity(MainActivity::class.java).setup()
        val inFront = wifi.activeLockCount
        activity.pause()
        settle()
        assertEquals(1 to 0, inFront to wifi.activeLockCount)
    }

    @Test
    fun `a folder on the phone is watched while the app is in front, and a drive's never is`() {
        var changes = 0
        val listed = { authority: String ->
            val folder = DocumentsContract.buildTreeDocumentUri(authority, "Copies")
            MatrixCursor(arrayOf("name")).apply { setNotificationUri(app.contentResolver, folder) }.also {
                SyncFolderObserver.observe(folder, it)
                app.contentResolver.notifyChange(folder, null)
                settle()
            }
        }
        SyncFolderObserver.start { changes += 1 }
        val (own, drive) = listOf(SyncFolderObserver.OWN_STORAGE, "drive").map(listed)
        assertEquals(Triple(1, false, true), Triple(changes, own.isClosed, drive.isClosed))
        SyncFolderObserver.stop()
        assertTrue(own.isClosed && listed(SyncFolderObserver.OWN_STORAGE).isClosed && changes == 1)
    }

    @Test
    fun `a pairing link opens the app, and joins nothing by itself`() {
        val link = Intent(Intent.ACTION_VIEW, Uri.parse("herosjournal://pair/12345678")).addCategory(Intent.CATEGORY_BROWSABLE)
        assertEquals(listOf(MainActivity::class.java.name), app.packageManager.queryIntentActivities(link, 0).map { it.activityInfo.name })
        Robolectric.buildActivity(MainActivity::class.java, link).setup()
        settle()
        assertEquals(false, JSONObject(cli("sync", "status", "--json")).getBoolean("on"))
    }
}
