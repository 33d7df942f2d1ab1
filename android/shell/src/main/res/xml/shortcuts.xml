<?xml version="1.0" encoding="utf-8"?>
<shortcuts xmlns:android="http://schemas.android.com/apk/res/android">
    <shortcut
        android:icon="@drawable/plus"
        android:shortcutId="add"
        android:shortcutShortLabel="@string/add_a_task">
        <intent
            android:action="android.intent.action.VIEW"
            android:targetClass="dev.herosjournal.shell.AddShortcutActivity"
            android:targetPackage="dev.herosjournal.app" />
    </shortcut>
</shortcuts>
