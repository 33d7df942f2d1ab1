package dev.herosjournal.shell

import android.content.ContentProvider
import android.content.ContentValues
import android.content.Context
import android.content.Intent
import android.database.Cursor
import android.database.MatrixCursor
import android.net.Uri
import android.os.ParcelFileDescriptor
import android.provider.OpenableColumns
import android.webkit.MimeTypeMap
import java.io.File
import java.io.FileNotFoundException

/** Lends a story's media to its player, or an export to the share sheet. It serves one folder, to be read only. */
class MediaProvider : ContentProvider() {
    override fun onCreate(): Boolean = true

    override fun openFile(
        uri: Uri,
        mode: String,
    ): ParcelFileDescriptor = ParcelFileDescriptor.open(file(uri), ParcelFileDescriptor.MODE_READ_ONLY)

    override fun getType(uri: Uri): String? = MimeTypeMap.getSingleton().getMimeTypeFromExtension(file(uri).extension)

    override fun query(
        uri: Uri,
        projection: Array<String>?,
        selection: String?,
        arguments: Array<String>?,
        order: String?,
    ): Cursor {
        val facts = mapOf(OpenableColumns.DISPLAY_NAME to file(uri).name, OpenableColumns.SIZE to file(uri).length())
        val columns = projection ?: facts.keys.toTypedArray()
        return MatrixCursor(columns).apply { addRow(columns.map(facts::get)) }
    }

    override fun insert(
        uri: Uri,
        values: ContentValues?,
    ): Uri? = null

    override fun update(
        uri: Uri,
        values: ContentValues?,
        selection: String?,
        arguments: Array<String>?,
    ): Int = 0

    override fun delete(
        uri: Uri,
        selection: String?,
        arguments: Array<String>?,
    ): Int = 0

    private fun file(uri: Uri): File =
        context?.let(::folder)?.listFiles()?.find { it.name == uri.lastPathSegment } ?: throw FileNotFoundException("$uri")

    companion object {
        private const val AUTHORITY = "dev.herosjournal.media"

        fun folder(context: Context): File = File(context.cacheDir, "media")

        fun view(
            file: File,
            type: String,
        ): Intent =
            Intent(Intent.ACTION_VIEW)
                .setDataAndType(address(file), type)
                .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)

        fun share(
            file: File,
            type: String,
        ): Intent {
            val send = Intent(Intent.ACTION_SEND).setType(type).putExtra(Intent.EXTRA_STREAM, address(file))
            return Intent.createChooser(send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION), null)
        }

        private fun address(file: File): Uri = Uri.parse("content://$AUTHORITY/${file.name}")
    }
}
