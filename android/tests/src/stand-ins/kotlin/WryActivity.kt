package dev.dioxus.main

import android.app.Activity
import android.os.Bundle
import android.webkit.WebView

/** Stands in for the activity that dx generates, with the members that ours overrides. It runs no Rust `main`. */
abstract class WryActivity : Activity() {
    open val handleBackNavigation: Boolean = true

    open fun onWebViewCreate(webView: WebView) {}

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setContentView(WebView(this).also(::onWebViewCreate))
    }
}
