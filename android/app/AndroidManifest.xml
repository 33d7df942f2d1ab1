<?xml version="1.0" encoding="utf-8"?>
<!-- This replaces the manifest that dx would write. The classes and resources are in ../shell. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
    <!-- The renderer talks to its own web view over 127.0.0.1. Only sync and an expedition with friends send anything else. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.POST_NOTIFICATIONS" />
    <uses-permission android:name="android.permission.RECEIVE_BOOT_COMPLETED" />
    <uses-permission android:name="android.permission.SCHEDULE_EXACT_ALARM" />
    <uses-permission android:name="android.permission.VIBRATE" />

    <application
        android:allowBackup="true"
        android:allowNativeHeapPointerTagging="false"
        android:backupAgent="dev.herosjournal.shell.JournalBackupAgent"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:fullBackupOnly="true"
        android:hasCode="true"
        android:icon="@mipmap/launcher"
        android:label="@string/journal_name"
        android:networkSecurityConfig="@xml/loopback_only"
        android:supportsRtl="true"
        android:theme="@style/JournalTheme">

        <!-- Destroying the activity ends the process, so it takes every change of configuration itself. -->
        <activity
            android:name="dev.dioxus.main.MainActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">
            <meta-data
                android:name="android.app.lib_name"
                android:value="main" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <!-- The QR code that pairs two devices, or invites to a party. The app asks before it joins. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.BROWSABLE" />
                <category android:name="android.intent.category.DEFAULT" />
                <data
                    android:host="pair"
                    android:scheme="herosjournal" />
                <data
                    android:host="party"
                    android:scheme="herosjournal" />
            </intent-filter>
        </activity>

        <!-- A door of its own for notifications, so that no other app can answer an alarm. -->
        <activity-alias
            android:name="dev.herosjournal.shell.OpenAlarm"
            android:exported="false"
            android:targetActivity="dev.dioxus.main.MainActivity" />

        <provider
            android:name="dev.herosjournal.shell.MediaProvider"
            android:authorities="dev.herosjournal.media"
            android:exported="false"
            android:grantUriPermissions="true" />

        <receiver
            android:name="dev.herosjournal.shell.WakeReceiver"
            android:directBootAware="true"
            android:exported="false">
            <intent-filter>
                <action android:name="android.app.action.APP_BLOCK_STATE_CHANGED" />
                <action android:name="android.app.action.SCHEDULE_EXACT_ALARM_PERMISSION_STATE_CHANGED" />
                <action android:name="android.intent.action.BOOT_COMPLETED" />
                <action android:name="android.intent.action.LOCALE_CHANGED" />
                <action android:name="android.intent.action.LOCKED_BOOT_COMPLETED" />
                <action android:name="android.intent.action.MY_PACKAGE_REPLACED" />
                <action android:name="android.intent.action.TIMEZONE_CHANGED" />
                <action android:name="android.intent.action.TIME_SET" />
            </intent-filter>
        </receiver>

        <receiver
            android:name="dev.herosjournal.shell.AnswerReceiver"
            android:exported="false" />

        <receiver
            android:name="dev.herosjournal.shell.WidgetReceiver"
            android:exported="false"
            android:label="@string/widget_name">
            <intent-filter>
                <action android:name="android.appwidget.action.APPWIDGET_UPDATE" />
            </intent-filter>
            <meta-data
                android:name="android.appwidget.provider"
                android:resource="@xml/widget" />
        </receiver>
    </application>
</manifest>
