package dev.herosjournal.shell

import android.content.Context
import android.net.Uri
import android.util.Log
import org.json.JSONArray
import org.json.JSONObject
import java.io.File
import java.io.FileNotFoundException
import java.io.InputStream
import java.io.OutputStream
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import java.util.concurrent.TimeoutException

/** Syncs while the app is closed: before an alarm rings, and after one is answered. */
object Sync {
    private const val PATIENCE_MILLIS = 2000L

    /** Not the shell's worker, where a slow server would hold up an alarm. */
    val worker: ExecutorService = Executors.newSingleThreadExecutor()

    /** Waits only briefly. An exchange that takes longer goes on, and then takes away any alarm that was answered elsewhere. */
    fun exchange(context: Context) {
        if (!File(Core.folder(context), "sync").exists()) return
        val exchange =
            worker.submit {
                try {
                    Core.lendFolders(context)
                    Core.ask(context, "sync")
                } catch (error: CoreException) {
                    // The app shows the cause on Today, if it lasts.
                    Log.w("HerosJournal", "Sync failed", error)
                }
            }
        try {
            exchange.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
        } catch (_: TimeoutException) {
            worker.execute { Shell.reconcile(context) }
        }
    }
}

/** Reads and writes the user's sync folder for Rust, which cannot reach it. */
class SyncFolders(
    private val context: Context,
) {
    private val listed = mutableMapOf<String, DocumentTree>()

    fun call(request: String): String = reply(request, ::answer)

    @Synchronized
    private fun answer(request: JSONObject): Any? {
        val (ask, tree) = request.getString("ask") to request.getString("tree")
        if (ask == "list") listed.remove(tree)
        val folder = listed.getOrPut(tree) { DocumentTree(context, Uri.parse(tree)) { SyncFolderObserver.observe(Uri.parse(tree), it) } }
        when (ask) {
            "scratch" -> return File.createTempFile("sync", null, context.cacheDir).path
            "list" -> return JSONArray(folder.children.map { (name, child) -> JSONArray().put(name).put(child.size) })
            "read" -> return read(folder.children[request.getString("name")]?.uri, File(request.getString("path")), request.getLong("limit"))
            "write" -> folder.write(request.getString("name"), File(request.getString("path")))
            "remove" -> folder.remove(request.getString("name"))
            else -> throw IllegalArgumentException("The shell has no answer to $ask")
        }
        return null
    }

    /** Returns false if the document has gone since it was listed. */
    private fun read(
        document: Uri?,
        target: File,
        limit: Long,
    ): Boolean {
        val source =
            try {
                document?.let(context.contentResolver::openInputStream)
            } catch (_: FileNotFoundException) {
                null
            }
        source?.use { target.outputStream().use { copy -> source.copyAtMost(limit, copy) } }
        return source != null
    }

    private fun InputStream.copyAtMost(
        limit: Long,
        target: OutputStream,
    ) {
        val buffer = ByteArray(DEFAULT_BUFFER_SIZE)
        var left = limit
        while (left > 0) {
            val count = read(buffer, 0, minOf(left, buffer.size.toLong()).toInt())
            if (count < 0) return
            target.write(buffer, 0, count)
            left -= count
        }
    }
}
