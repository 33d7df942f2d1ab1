<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@drawable/launcher_back" />
    <foreground android:drawable="@drawable/launcher_front" />
    <monochrome android:drawable="@drawable/launcher_themed" />
</adaptive-icon>
