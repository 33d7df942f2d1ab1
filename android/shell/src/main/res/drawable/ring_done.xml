<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path android:fillColor="@color/done" android:pathData="M0,12a12,12 0,1 0,24 0a12,12 0,1 0,-24 0" />
    <path
        android:pathData="M7.5,12.4l3,3l6,-6.8"
        android:strokeColor="@color/on_done"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:strokeWidth="2.2" />
</vector>
