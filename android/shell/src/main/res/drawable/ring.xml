<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path android:pathData="M1,12a11,11 0,1 0,22 0a11,11 0,1 0,-22 0" android:strokeColor="@color/control" android:strokeWidth="2" />
</vector>
