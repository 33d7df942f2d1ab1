<?xml version="1.0" encoding="utf-8"?>
<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <solid android:color="@color/sky" />
    <corners android:topLeftRadius="22dp" android:topRightRadius="22dp" />
</shape>
