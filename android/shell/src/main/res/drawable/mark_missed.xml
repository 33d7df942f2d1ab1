<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path android:pathData="M1,12a11,11 0,1 0,22 0a11,11 0,1 0,-22 0M8.5,8.5l7,7M15.5,8.5l-7,7" android:strokeColor="@color/danger" android:strokeWidth="2" />
</vector>
