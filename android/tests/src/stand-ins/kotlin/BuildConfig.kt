package dev.herosjournal.app

/** Stands in for the class that Gradle generates. */
object BuildConfig
