<?xml version="1.0" encoding="utf-8"?>
<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <solid android:color="@color/raised" />
    <corners android:radius="22dp" />
    <padding android:left="9dp" android:top="4dp" android:right="10dp" android:bottom="4dp" />
</shape>
