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
            <meta-data
                android:name="android.app.shortcuts"
                android:resource="@xml/shortcuts" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <!-- Links, and the QR codes of sync and parties. None adds or joins anything until the user taps. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.BROWSABLE" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="herosjournal" />
            </intent-filter>
        </activity>

        <!-- A door of its own for notifications, so that no other app can answer an alarm. -->
        <activity-alias
            android:name="dev.herosjournal.shell.OpenAlarm"
            android:exported="false"
            android:targetActivity="dev.dioxus.main.MainActivity" />

        <activity
            android:name="dev.herosjournal.shell.ShareActivity"
            android:configChanges="keyboardHidden|orientation|screenLayout|screenSize|smallestScreenSize"
            android:excludeFromRecents="true"
            android:exported="true"
            android:taskAffinity=""
            android:theme="@style/SmallWindowTheme">
            <intent-filter android:label="@string/add_a_task">
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>

        <activity
            android:name="dev.herosjournal.shell.WidgetSetupActivity"
            android:configChanges="keyboardHidden|orientation|screenLayout|screenSize|smallestScreenSize"
            android:excludeFromRecents="true"
            android:exported="true"
            android:taskAffinity=""
            android:theme="@style/SmallWindowTheme">
            <intent-filter>
                <action android:name="android.appwidget.action.APPWIDGET_CONFIGURE" />
            </intent-filter>
        </activity>

        <activity
            android:name="dev.herosjournal.shell.AddShortcutActivity"
            android:excludeFromRecents="true"
            android:exported="true"
            android:taskAffinity=""
            android:theme="@android:style/Theme.NoDisplay" />

        <service
            android:name="dev.herosjournal.shell.AddTileService"
            android:exported="true"
            android:icon="@drawable/plus"
            android:label="@string/add_a_task"
            android:permission="android.permission.BIND_QUICK_SETTINGS_TILE">
            <intent-filter>
                <action android:name="android.service.quicksettings.action.QS_TILE" />
            </intent-filter>
        </service>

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

        <receiver
            android:name="dev.herosjournal.shell.ListWidgetReceiver"
            android:exported="false"
            android:label="@string/list_widget_name">
            <intent-filter>
                <action android:name="android.appwidget.action.APPWIDGET_UPDATE" />
            </intent-filter>
            <meta-data
                android:name="android.appwidget.provider"
                android:resource="@xml/widget_list" />
        </receiver>

        <receiver
            android:name="dev.herosjournal.shell.HabitWidgetReceiver"
            android:exported="false"
            android:label="@string/habit_widget_name">
            <intent-filter>
                <action android:name="android.appwidget.action.APPWIDGET_UPDATE" />
            </intent-filter>
            <meta-data
                android:name="android.appwidget.provider"
                android:resource="@xml/widget_habit" />
        </receiver>

        <receiver
            android:name="dev.herosjournal.shell.CampWidgetReceiver"
            android:exported="false"
            android:label="@string/camp_widget_name">
            <intent-filter>
                <action android:name="android.appwidget.action.APPWIDGET_UPDATE" />
            </intent-filter>
            <meta-data
                android:name="android.appwidget.provider"
                android:resource="@xml/widget_camp" />
        </receiver>
    </application>
</manifest>
