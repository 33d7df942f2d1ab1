<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path android:pathData="M12,4v16M4,12h16" android:strokeColor="@color/accent" android:strokeWidth="2.5" />
</vector>
