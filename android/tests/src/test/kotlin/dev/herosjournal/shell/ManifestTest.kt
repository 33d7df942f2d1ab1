package dev.herosjournal.shell

import android.app.Activity
import android.app.Service
import android.content.BroadcastReceiver
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.w3c.dom.Element
import java.io.File
import javax.xml.parsers.DocumentBuilderFactory

/** Holds the manifest to the code. Android says nothing when they part: the alarm just does not ring. */
class ManifestTest {
    private val sources = listOf("../shell/src/main/kotlin", "../app").flatMap { File(it).walk() }.filter { it.extension == "kt" }
    private val code = sources.joinToString("\n") { it.readText() }

    private fun elements(
        file: String,
        tag: String,
    ): List<Element> =
        DocumentBuilderFactory
            .newInstance()
            .newDocumentBuilder()
            .parse(File(file))
            .getElementsByTagName(tag)
            .run { List(length) { item(it) as Element } }

    private fun declared(tag: String): Set<String> = elements("../app/AndroidManifest.xml", tag).map { it.getAttribute("android:name") }.toSet()

    @Test
    fun `it declares each receiver and activity of the code, and no other`() {
        val classes = Regex("""^(?:open )?class (\w+)""", RegexOption.MULTILINE).findAll(code).map { "dev.herosjournal.shell.${it.groupValues[1]}" }
        val shell = classes.filterNot { it.endsWith("MainActivity") }.map { Class.forName(it, false, javaClass.classLoader) }
        assertEquals(shell.filter(BroadcastReceiver::class.java::isAssignableFrom).map { it.name }.toSet(), declared("receiver"))
        val activities = shell.filter(Activity::class.java::isAssignableFrom) + dev.dioxus.main.MainActivity::class.java
        assertEquals(activities.map { it.name }.toSet(), declared("activity"))
        assertEquals(shell.filter(Service::class.java::isAssignableFrom).map { it.name }.toSet(), declared("service"))
        assertEquals(setOf(Host.ALARM_DOOR), declared("activity-alias"))
    }

    @Test
    fun `it asks for each permission that the code uses, and no other`() {
        val needs =
            mapOf(
                "POST_NOTIFICATIONS" to ("manager.notify(" in code),
                "SCHEDULE_EXACT_ALARM" to ("setAlarmClock(" in code),
                "CHANGE_WIFI_MULTICAST_STATE" to ("createMulticastLock(" in code),
                "VIBRATE" to ("enableVibration(true)" in code),
                "RECEIVE_BOOT_COMPLETED" to ("android.intent.action.BOOT_COMPLETED" in declared("action")),
                // For the renderer.
                "INTERNET" to ("WryActivity" in code),
            )
        val named = Regex("""Manifest\.permission\.(\w+)""").findAll(code).map { it.groupValues[1] }
        assertEquals((needs.filterValues { it }.keys + named).map { "android.permission.$it" }.toSet(), declared("uses-permission"))
    }

    @Test
    fun `the activity is single and outlives each change of configuration`() {
        val activity = elements("../app/AndroidManifest.xml", "activity").first()
        assertEquals("singleTask", activity.getAttribute("android:launchMode"))
        val changes = activity.getAttribute("android:configChanges").split("|")
        assertTrue(changes.containsAll(listOf("assetsPaths", "uiMode", "locale", "fontScale", "orientation", "screenSize", "density")))
    }

    @Test
    fun `the colours are the app's`() {
        for ((folder, styles) in listOf("values" to "tokens", "values-night" to "night")) {
            val css = File("../../assets/styles/$styles.css").readText()
            for (colour in elements("../shell/src/main/res/$folder/colors.xml", "color")) {
                val token = "--${colour.getAttribute("name").replace('_', '-')}: ${colour.textContent};"
                assertTrue("$styles.css lacks $token", token in css)
            }
        }
    }
}
