package dev.herosjournal.shell

import android.content.Context
import android.content.Intent
import android.net.Uri
import android.provider.DocumentsContract
import android.provider.DocumentsContract.Document
import java.io.File
import java.io.IOException

/**
 * Brings a story, or a file to import, in from the system's file picker. What it gives has no path, so Rust reads a copy.
 * Copying stops once it is past these limits, which Rust then sees for itself.
 */
class Picker(
    private val context: Context,
    private var bytesLeft: Long,
    private var filesLeft: Int,
) {
    private val folder = File(context.cacheDir, "picked")
    private val isPastLimit: Boolean get() = bytesLeft < 0 || filesLeft < 0

    fun intent(isFolder: Boolean): Intent =
        if (isFolder) {
            Intent(Intent.ACTION_OPEN_DOCUMENT_TREE)
        } else {
            anyFile().putExtra(Intent.EXTRA_MIME_TYPES, ZIP_TYPES)
        }

    /** Blocks until the story has been read. */
    fun take(picked: Uri) {
        try {
            Core.ask(context, "picking")
            Core.ask(context, "picked", "path" to copy(picked).path)
        } catch (error: Exception) {
            Core.ask(context, "picking_failed", "cause" to Shell.describe(error))
        } finally {
            folder.deleteRecursively()
        }
    }

    /** Under its own name, which is all that names a Todoist project. */
    fun takeImport(picked: Uri) {
        try {
            Core.ask(context, "picking_import")
            folder.deleteRecursively()
            folder.mkdirs()
            val name = context.nameOf(picked)?.takeIf { '/' !in it && !it.startsWith(".") && it.toByteArray().size in 1..200 }
            val copy = File(folder, name ?: "import").also { copyFile(picked, it) }
            Core.ask(context, "picked_import", "path" to copy.path)
        } catch (error: Exception) {
            Core.ask(context, "picking_import_failed", "cause" to Shell.describe(error))
        } finally {
            folder.deleteRecursively()
        }
    }

    fun copy(picked: Uri): File {
        folder.deleteRecursively()
        folder.mkdirs()
        if (!DocumentsContract.isTreeUri(picked)) return File(folder, "story.zip").also { copyFile(picked, it) }
        return File(folder, "story").also { copyFolder(picked, DocumentsContract.getTreeDocumentId(picked), it) }
    }

    private fun copyFolder(
        tree: Uri,
        id: String,
        into: File,
    ) {
        into.mkdirs()
        val children = DocumentsContract.buildChildDocumentsUriUsingTree(tree, id)
        val rows = context.contentResolver.query(children, COLUMNS, null, null, null) ?: throw IOException("$children cannot be listed")
        rows.use {
            while (!isPastLimit && rows.moveToNext()) {
                val (child, name, type) = COLUMNS.map { rows.getString(rows.getColumnIndexOrThrow(it)) }
                // Hidden files are no part of a story, and a provider may give any name at all.
                if (name.startsWith(".") || '/' in name) continue
                filesLeft -= 1
                if (type == Document.MIME_TYPE_DIR) {
                    copyFolder(tree, child, File(into, name))
                } else {
                    copyFile(DocumentsContract.buildDocumentUriUsingTree(tree, child), File(into, name))
                }
            }
        }
    }

    private fun copyFile(
        document: Uri,
        into: File,
    ) {
        val source = context.contentResolver.openInputStream(document) ?: throw IOException("$document cannot be opened")
        source.use {
            into.outputStream().use { copy ->
                val buffer = ByteArray(DEFAULT_BUFFER_SIZE)
                while (!isPastLimit) {
                    val length = source.read(buffer).takeIf { it >= 0 } ?: break
                    copy.write(buffer, 0, length)
                    bytesLeft -= length
                }
            }
        }
    }

    companion object {
        const val REQUEST = 20

        fun anyFile(): Intent = Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE).setType("*/*")

        /** Mail and chat apps save a zip under any of these. */
        private val ZIP_TYPES = arrayOf("application/zip", "application/x-zip-compressed", "application/octet-stream")
        private val COLUMNS = arrayOf(Document.COLUMN_DOCUMENT_ID, Document.COLUMN_DISPLAY_NAME, Document.COLUMN_MIME_TYPE)
    }
}
