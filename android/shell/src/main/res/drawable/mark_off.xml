<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path android:pathData="M9.5,12a2.5,2.5 0,1 0,5 0a2.5,2.5 0,1 0,-5 0" android:fillColor="@color/control" />
</vector>
