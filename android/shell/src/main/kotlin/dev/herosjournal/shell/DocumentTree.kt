package dev.herosjournal.shell

import android.content.Context
import android.content.Intent
import android.database.Cursor
import android.net.Uri
import android.provider.DocumentsContract
import android.provider.DocumentsContract.Document
import java.io.File
import java.io.IOException

/** A folder that the user has granted through the system's picker. */
class DocumentTree(
    private val context: Context,
    private val tree: Uri,
    private val afterListing: (Cursor) -> Unit = Cursor::close,
) {
    data class Child(
        val uri: Uri,
        val size: Long,
    )

    private val top: Uri = DocumentsContract.buildDocumentUriUsingTree(tree, DocumentsContract.getTreeDocumentId(tree))

    /** Listed once, since a provider may ask its server each time. */
    val children: MutableMap<String, Child> by lazy(::list)

    /** Keeps the access after a restart, and returns the folder's name. */
    fun keep(): String {
        context.contentResolver.takePersistableUriPermission(tree, Intent.FLAG_GRANT_READ_URI_PERMISSION or Intent.FLAG_GRANT_WRITE_URI_PERMISSION)
        return context.nameOf(top) ?: "$tree"
    }

    fun write(
        name: String,
        file: File,
    ) {
        val document =
            children[name]?.uri
                ?: DocumentsContract.createDocument(context.contentResolver, top, "application/octet-stream", name)
                ?: throw IOException("$name cannot be made")
        children[name] = Child(document, file.length())
        context.write(file, document)
    }

    fun remove(name: String) {
        children.remove(name)?.let { DocumentsContract.deleteDocument(context.contentResolver, it.uri) }
    }

    private fun list(): MutableMap<String, Child> {
        val address = DocumentsContract.buildChildDocumentsUriUsingTree(tree, DocumentsContract.getTreeDocumentId(tree))
        val columns = arrayOf(Document.COLUMN_DISPLAY_NAME, Document.COLUMN_DOCUMENT_ID, Document.COLUMN_SIZE)
        val rows = context.contentResolver.query(address, columns, null, null, null) ?: throw IOException("$tree cannot be listed")
        val found = mutableMapOf<String, Child>()
        try {
            val (name, id, size) = columns.map(rows::getColumnIndexOrThrow)
            while (rows.moveToNext()) {
                found[rows.getString(name)] = Child(DocumentsContract.buildDocumentUriUsingTree(tree, rows.getString(id)), rows.getLong(size))
            }
        } finally {
            afterListing(rows)
        }
        return found
    }
}
