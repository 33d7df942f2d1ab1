<?xml version="1.0" encoding="utf-8"?>
<TextView xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/weekday"
    style="@style/WidgetText"
    android:layout_width="0dp"
    android:layout_weight="1"
    android:ellipsize="none"
    android:gravity="center"
    android:textColor="@color/ink_soft"
    android:textSize="11sp" />
