<?xml version="1.0" encoding="utf-8"?>
<!-- The sky goes on behind the status bar, and the tabs behind the navigation bar. -->
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:drawable="@color/raised" />
    <item android:height="240dp" android:drawable="@color/sky" android:gravity="top|fill_horizontal" />
</layer-list>
