package dev.herosjournal.shell

import android.content.Context
import android.net.Uri
import android.provider.OpenableColumns
import java.io.File
import java.io.IOException

fun Context.nameOf(document: Uri): String? =
    contentResolver.query(document, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)?.use { rows ->
        if (rows.moveToFirst()) rows.getString(rows.getColumnIndexOrThrow(OpenableColumns.DISPLAY_NAME)) else null
    }

/** Without the "t", the end of a longer file that it replaces would stay. */
fun Context.write(
    file: File,
    document: Uri,
) {
    val target = contentResolver.openOutputStream(document, "wt") ?: throw IOException("$document cannot be written")
    target.use { file.inputStream().use { source -> source.copyTo(target) } }
}
