package dev.herosjournal.shell

import android.content.Intent
import android.database.Cursor
import android.database.MatrixCursor
import android.net.Uri
import android.provider.DocumentsContract
import android.provider.DocumentsContract.Document
import dev.dioxus.main.MainActivity
import org.json.JSONObject
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowToast
import java.io.ByteArrayInputStream
import java.io.File
import java.io.FileNotFoundException

class StoryTest : PhoneTest() {
    private val activity by lazy { Robolectric.buildActivity(MainActivity::class.java).setup().get() }

    /** As the running app does. */
    private fun ask(vararg fields: Pair<String, Any>): JSONObject =
        JSONObject(Host(activity).call(JSONObject(fields.toMap()).toString())).also { settle() }

    /** Serves the project's stories as a picker's tree, with paths for ids. */
    class Documents : FileDocuments() {
        override fun file(uri: Uri) = File("../../assets/stories", DocumentsContract.getDocumentId(uri))

        override fun query(
            uri: Uri,
            columns: Array<String>?,
            selection: String?,
            arguments: Array<String>?,
            order: String?,
        ): Cursor =
            MatrixCursor(arrayOf(Document.COLUMN_MIME_TYPE, Document.COLUMN_DISPLAY_NAME, Document.COLUMN_DOCUMENT_ID)).apply {
                for (child in file(uri).listFiles()!!) {
                    val type = if (child.isDirectory) Document.MIME_TYPE_DIR else "text/plain"
                    addRow(listOf(type, child.name, "${DocumentsContract.getDocumentId(uri)}/${child.name}"))
                }
            }
    }

    @Test
    fun `the system's picker opens for a zip or for a folder`() {
        for ((isFolder, action) in listOf(false to Intent.ACTION_OPEN_DOCUMENT, true to Intent.ACTION_OPEN_DOCUMENT_TREE)) {
            ask("ask" to "pick", "is_folder" to isFolder, "bytes" to 100, "files" to 10)
            val started = shadowOf(activity).nextStartedActivityForResult
            assertEquals(action to Picker.REQUEST, started.intent.action to started.requestCode)
        }
    }

    @Test
    fun `a picked folder is copied whole, handed to Rust, and cleared away`() {
        Robolectric.setupContentProvider(Documents::class.java, "documents")
        val tree = DocumentsContract.buildTreeDocumentUri("documents", "village")
        val copy = Picker(app, 1_000_000, 100).copy(tree)
        assertTrue(cli("check", copy.path).startsWith("“The Village That Waited” is sound"))

        Picker(app, 1_000_000, 100).take(tree)
        assertFalse(copy.exists())
        assertEquals(4, Picker(app, 1_000_000, 3).copy(tree).walk().count() - 1)
    }

    @Test
    fun `copying a file stops just past the limit`() {
        val zip = Uri.parse("content://downloads/document/1")
        shadowOf(app.contentResolver).registerInputStream(zip, ByteArrayInputStream(ByteArray(1_000_000)))
        assertTrue(Picker(app, 100_000, 100).copy(zip).length() in 100_001..120_000)
    }

    @Test
    fun `a link goes to the browser, or the user is told that nothing can open it`() {
        val browse = arrayOf<Pair<String, Any>>("ask" to "browse", "address" to "http://127.0.0.1:9/", "no_app" to "No app.")
        ask(*browse)
        assertEquals("http://127.0.0.1:9/", shadowOf(activity).nextStartedActivity.dataString)
        shadowOf(app).checkActivities(true)
        ask(*browse)
        assertEquals("No app.", ShadowToast.getTextOfLatestToast())
    }

    @Test
    fun `a player is lent the one file, and no other`() {
        val file = File(ask("ask" to "media_folder").getString("ok"), "story.pdf")
        file.apply { parentFile!!.mkdirs() }.writeText("%PDF")
        ask("ask" to "play", "path" to file.path, "type" to "application/pdf", "no_app" to "")
        val view = shadowOf(activity).nextStartedActivity
        assertEquals("application/pdf" to Intent.FLAG_GRANT_READ_URI_PERMISSION, view.type to view.flags)
        assertFalse(app.packageManager.resolveContentProvider(view.data!!.authority!!, 0)!!.exported)

        val provider = Robolectric.setupContentProvider(MediaProvider::class.java)
        assertEquals(4, provider.openFile(view.data!!, "r").statSize)
        val journal = Uri.parse("content://${view.data!!.authority}/" + Uri.encode("../../files/heros-journal/journal.sqlite"))
        assertThrows(FileNotFoundException::class.java) { provider.openFile(journal, "r") }
    }
}
